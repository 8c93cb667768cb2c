import type { GameName } from '../scenario/types';
import type { TimedScenario } from './board';
import type { Book } from './book';
import type { Call } from './call';
import type { Details, Judge, Person, Ruling, Verdict } from './entry';
import { suggestExtension } from './extension';
import { bySeat, currentRound } from './roster/seats';
import { elapsed, type Time } from './time';

/** A judge's work on a call before it is saved: the one kind of record that may change. */
export interface Draft extends Omit<Details, 'extension' | 'players'>, Omit<Ruling, 'text' | 'board'> {
  /** The call's id. */
  readonly id: string;
  readonly event: string;
  readonly purpose: 'rule' | 'correct' | 'decide';
  /** How many entries the call had when the work began. */
  readonly basedOn: number;
  /** By seat, with an empty name in an empty one. */
  readonly players: readonly Person[];
  /** For a paper slip, where it is not the judge at the laptop. */
  readonly ruledBy?: Judge;
  /** Null follows the clock. */
  readonly extension: number | null;
  /** Null follows the engine's answer. */
  readonly text: string | null;
  readonly board: TimedScenario | null;
  readonly verdict: Verdict | null;
  /** For a correction or a decision. */
  readonly reason: string;
}

export function newDraft(book: Book, id: string, openedAt: Time): Draft {
  const { settings, round, pairings } = book.event;
  const last = [...book.calls.values()].at(-1)?.details;
  const game: GameName = settings?.game ?? last?.game ?? 'riftbound';
  return {
    id,
    event: book.id,
    purpose: 'rule',
    basedOn: 0,
    game,
    kind: 'rules',
    table: '',
    round: round || pairings.size > 0 ? currentRound(book.event) : (last?.round ?? null),
    day: Math.max(round?.day ?? 1, last?.day ?? 1),
    players: [],
    openedAt,
    fromSlip: false,
    extension: null,
    text: null,
    remedy: { kind: 'none', approvedBy: null },
    penalties: [],
    rules: [],
    board: null,
    verdict: null,
    reason: '',
  };
}

export function draftFrom(book: Book, call: Call, purpose: 'correct' | 'decide'): Draft {
  const { details, ruling } = call;
  const board = ruling.board && { scenario: ruling.board.scenario, enteredAt: ruling.board.enteredAt };
  const extension = purpose === 'decide' ? null : details.extension;
  return {
    ...details,
    ...ruling,
    players: bySeat(details),
    id: call.id,
    event: book.id,
    purpose,
    basedOn: call.history.length,
    board,
    extension,
    verdict: null,
    reason: '',
  };
}

/** What the clock has earned, and never less than was already given. A slip has no running clock. */
export function extensionFor(
  draft: Pick<Details, 'game' | 'kind' | 'openedAt' | 'fromSlip'>,
  now: Time,
  given = 0,
): number {
  return Math.max(given, draft.fromSlip ? 0 : suggestExtension(draft, elapsed(draft.openedAt, now)));
}
