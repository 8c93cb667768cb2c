import { GAME_TITLES } from '../../scenario/titles';
import { type Call, givenBy, isPlaceholder, type LiftedPenalty, rulingIn } from '../call';
import { ofType, type Penalty } from '../entry';
import type { Time } from '../time';
import { datedSecond } from '../time';
import {
  APPEAL_WORDS,
  ENTRY_WORDS,
  entryJudge,
  entryNote,
  KIND_WORDS,
  remedyWords,
  ruleWords,
  SANCTION_WORDS,
  seatLetter,
} from '../words';
import { type BoardRecord, boardRecord } from './board-record';

/** Applied to all that a person wrote or named. The teaching report uses it to take names out. */
export type Redact = (text: string) => string;

export interface PenaltyRecord {
  readonly offender: string;
  /** The organiser's id for the player, which tells namesakes apart. A teaching report has none. */
  readonly offenderId: string | null;
  readonly infraction: string;
  readonly section: string;
  readonly penalty: string;
  readonly status: 'stands' | LiftedPenalty['how'];
  readonly judge: string;
  readonly basis: string;
  readonly departure: string | null;
  readonly comment: string;
  readonly edition: string;
  /** In a player's report, true of a penalty that someone else in the call was given. */
  readonly isAnothers?: boolean;
}

export interface AppealRecord {
  readonly state: string;
  readonly by: string | null;
  readonly grounds: string;
  readonly madeAt: Time;
  readonly decidedBy: string | null;
  readonly decidedAt: Time | null;
  readonly reason: string | null;
}

export interface HistoryRecord {
  readonly at: Time;
  readonly judge: string;
  readonly what: string;
  readonly note: string;
  readonly ruling: string | null;
  /** The head judge kept another laptop's change in its place. */
  readonly isSetAside: boolean;
}

/** A call in words, as reports give it. */
export interface CallRecord {
  readonly number: number;
  readonly game: string;
  readonly kind: string;
  readonly day: number;
  readonly round: number | null;
  readonly table: string;
  /** `seat` is the letter by which the board and its log know a player. */
  readonly players: readonly { readonly name: string; readonly seat: string }[];
  readonly judge: string;
  readonly openedAt: Time;
  readonly enteredAt: Time;
  readonly fromSlip: boolean;
  readonly extension: number;
  readonly ruling: string;
  /** What was ruled before an appeal changed it. */
  readonly floorRuling: string | null;
  readonly remedy: string;
  /** The remedy's steps, in order. */
  readonly fix: readonly string[];
  /** What the judge answered in the guide. */
  readonly answers: readonly string[];
  readonly rules: readonly string[];
  readonly penalties: readonly PenaltyRecord[];
  readonly appeal: AppealRecord | null;
  readonly board: BoardRecord | null;
  /** The first ruling's board, where a correction or an appeal has since changed it. */
  readonly originalBoard: BoardRecord | null;
  readonly history: readonly HistoryRecord[];
  readonly unsettled: string | null;
}

/** How a report refers to people. */
export interface Naming {
  readonly redact: Redact;
  readonly vendorIdOf: (player: string) => string | null;
  /** Whether a report about one player leaves this person's penalties out of its totals. */
  readonly isAnother: (person: string) => boolean;
}

function penaltyRecord(
  call: Call,
  penalty: Penalty,
  status: PenaltyRecord['status'],
  { redact, vendorIdOf, isAnother }: Naming,
): PenaltyRecord {
  const { offender, infraction, given, standard, departure } = penalty;
  return {
    offender: redact(offender.name) + (offender.spectator ? ' (spectator)' : ''),
    offenderId: vendorIdOf(offender.id),
    infraction: infraction.name,
    section: infraction.section,
    penalty: SANCTION_WORDS[given],
    status,
    judge: givenBy(call, penalty),
    basis: penalty.basis,
    departure:
      departure &&
      `In place of ${SANCTION_WORDS[standard]}, approved by ${departure.approvedBy.name}: ${redact(departure.reason)}`,
    comment: redact(penalty.comment),
    edition: penalty.edition,
    ...(isAnother(offender.id) && { isAnothers: true }),
  };
}

function appealRecord({ history, appeal, decision }: Call, redact: Redact): AppealRecord | null {
  const made = history.findLast(ofType('appeal-made'));
  if (!made) return null;
  return {
    state: APPEAL_WORDS[appeal.state],
    by: made.body.by && redact(made.body.by.name),
    grounds: redact(made.body.grounds),
    madeAt: made.at,
    decidedBy: decision?.judge.name ?? null,
    decidedAt: decision?.at ?? null,
    reason: decision ? redact(decision.body.reason) : null,
  };
}

function unsettled(call: Call): string | null {
  if (call.rivals.length > 0)
    return 'Two laptops changed this ruling, and the head judge has not yet chosen between them.';
  return isPlaceholder(call)
    ? 'This is a placeholder. The floor judge’s own record has not yet been joined to it.'
    : null;
}

export function callRecord(call: Call, number: number, naming: Naming): CallRecord {
  const { redact } = naming;
  const { details, ruling, first } = call;
  const original = first.body.ruling.board;
  const isChanged =
    original !== ruling.board && JSON.stringify(original?.scenario) !== JSON.stringify(ruling.board?.scenario);
  return {
    number,
    game: GAME_TITLES[details.game],
    kind: KIND_WORDS[details.kind],
    day: details.day,
    round: details.round,
    table: details.table,
    players: details.players.map(({ name, seat }) => ({ name: redact(name), seat: seatLetter(seat) })),
    judge: call.ruledBy,
    openedAt: details.openedAt,
    enteredAt: first.at,
    fromSlip: details.fromSlip,
    extension: details.extension,
    ruling: redact(ruling.text),
    floorRuling: call.decision && call.floorRuling.text !== ruling.text ? redact(call.floorRuling.text) : null,
    remedy: remedyWords(ruling.remedy),
    fix: (ruling.remedy.steps ?? []).map(redact),
    answers: (ruling.remedy.guide?.answers ?? []).map(
      ({ question, answer }) => `${redact(question)} ${answer ? 'Yes' : 'No'}.`,
    ),
    rules: ruling.rules.map(ruleWords),
    penalties: [
      ...ruling.penalties.map((penalty) => penaltyRecord(call, penalty, 'stands', naming)),
      ...call.lifted.map(({ penalty, how }) => penaltyRecord(call, penalty, how, naming)),
    ],
    appeal: appealRecord(call, redact),
    board: ruling.board && boardRecord(ruling.board, redact),
    originalBoard: original && isChanged ? boardRecord(original, redact) : null,
    history: call.history.map((entry) => {
      const text = rulingIn(entry)?.text;
      return {
        at: entry.at,
        judge: entryJudge(entry),
        what: ENTRY_WORDS[entry.body.type],
        note: redact(entryNote(entry)),
        ruling: text === undefined ? null : redact(text),
        isSetAside: call.setAside.includes(entry),
      };
    }),
    unsettled: unsettled(call),
  };
}

export function historyLine({ at, judge, what, note, ruling, isSetAside }: HistoryRecord): string {
  const detail = [note, ruling && `Ruling: ${ruling}`].filter(Boolean).join(' · ');
  return `${datedSecond(at)} ${what}${isSetAside ? ' (set aside)' : ''} by ${judge}${detail && ` · ${detail}`}`;
}
