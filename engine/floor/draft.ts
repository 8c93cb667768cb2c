import type { GameName } from '../scenario/types';
import type { TimedScenario } from './board';
import type { Book } from './book';
import type { Call } from './call';
import type { Details, Judge, Person, Ruling, Verdict } from './entry';
import { bySeat, currentRound } from './roster/seats';
import type { DeckCount } from './round/deck-checks';
import { dayAt } from './schedule';
import type { Time } from './time';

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
  /** What the judge has not set, and so follows the call's time and table. */
  readonly follows?: readonly Following[];
  /** The ids of penalties whose player has left the call since they were added. */
  readonly strays?: readonly string[];
  /** The engine's ruling as it was when the judge last worded her own. */
  readonly wordedFor?: string;
  /** In a deck check, what has been counted of each deck, and the line of the ruling that says so. */
  readonly counting?: Readonly<Record<string, { readonly count: DeckCount; readonly line: string }>>;
  /** What a guide has added to the ruling, for another to replace. */
  readonly guided?: { readonly text: string; readonly penalties: readonly string[] };
}

export type Following = 'round' | 'day' | 'players';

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
    day: dayAt(book, openedAt),
    follows: ['round', 'day', 'players'],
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
