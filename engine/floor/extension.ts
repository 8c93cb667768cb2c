import { groupBy } from '../core/groups';
import type { Book } from './book';
import type { Call } from './call';
import type { Draft } from './draft';
import { type Details, LIMITS, ofType } from './entry';
import type { Round } from './event';
import { isHarsher } from './penalty';
import { findInfraction, POLICIES } from './policy';
import { addMinutes, compareTimes, elapsed, MINUTE, type Time } from './time';

/** Whole minutes, rounded up, for a call that has held up a match for `taken` milliseconds. */
export function suggestExtension({ game, kind }: Pick<Details, 'game' | 'kind'>, taken: number): number {
  const minutes = Math.ceil(taken / MINUTE);
  const earned = kind === 'deck-check' ? minutes + POLICIES[game].extension.deckCheck : taken > MINUTE ? minutes : 0;
  return Math.min(earned, LIMITS.minutes);
}

/** An appeal that is made this soon after the ruling found the players still waiting. */
const STILL_WAITING = 2 * MINUTE;

/** What a new ruling has earned by now: the time that it took, or for a late player the time that the match lost. */
export function callExtension({ event }: Book, draft: Draft, now: Time): number {
  const { game, round, openedAt, fromSlip, penalties } = draft;
  const clock = round === null ? undefined : event.rounds.get(round);
  const isLate = penalties.some(
    ({ infraction, given }) => findInfraction(game, infraction.id)?.isLateness && isHarsher('match-loss', given),
  );
  const lateBy = isLate && clock ? elapsed(clock.startedAt, openedAt) : 0;
  const lost = clock && lateBy < clock.minutes * MINUTE ? lateBy : 0;
  return suggestExtension(draft, lost + (fromSlip ? 0 : elapsed(openedAt, now)));
}

/** When play last stopped for a call that is under appeal. */
export function appealedAt({ history, first, details }: Call): Time {
  const { at } = history.findLast(ofType('appeal-made')) ?? first;
  return details.fromSlip || elapsed(first.at, at) > STILL_WAITING ? at : first.at;
}

/** The ruling's own extension, and the time for which its appeal has stopped play. After the match, nothing is stopped. */
export function appealExtension({ event }: Book, call: Call, now: Time): number {
  const { game, openedAt, fromSlip, extension } = call.details;
  const since = appealedAt(call);
  const length = (event.settings?.roundMinutes ?? POLICIES[game].round.minutes) * MINUTE;
  if (elapsed(openedAt, since) > 2 * length || elapsed(since, now) > length) return extension;
  const isUnbroken = since === call.first.at && !fromSlip && call.first.body.type === 'ruling-given';
  const inAll = isUnbroken ? suggestExtension(call.details, elapsed(openedAt, now)) : 0;
  const added = suggestExtension({ game, kind: 'rules' }, elapsed(since, now));
  return Math.min(isUnbroken ? Math.max(extension, inAll) : extension + added, LIMITS.minutes);
}

export function extensionFor(book: Book, draft: Draft, now: Time): number {
  const call = book.calls.get(draft.id);
  if (!call) return callExtension(book, draft, now);
  return draft.purpose === 'decide' ? appealExtension(book, call, now) : call.details.extension;
}

export interface ExtendedTable {
  readonly table: string;
  readonly minutes: number;
  /** Those of the minutes that two laptops may both have counted, if their clocks agree. */
  readonly mayOverlap: number;
  readonly extraTurns: number;
  readonly endsAt: Time;
}

export const roundEnd = (round: Round): Time => addMinutes(round.startedAt, round.minutes);

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The whole minutes in which more than one of these calls was open. */
function overlapOf(calls: readonly Call[]): number {
  let [reached, shared] = [Number.NEGATIVE_INFINITY, 0];
  for (const { details, first } of calls.filter(({ details }) => !details.fromSlip)) {
    const from = Date.parse(details.openedAt);
    const to = Math.min(Date.parse(first.at), from + details.extension * MINUTE);
    shared += Math.max(0, Math.min(reached, to) - from);
    reached = Math.max(reached, to);
  }
  return Math.floor(shared / MINUTE);
}

/** Two calls that were open together stopped the table only once. Only one laptop's clock can show that for certain. */
function minutesAt(calls: readonly Call[]): Pick<ExtendedTable, 'minutes' | 'mayOverlap'> {
  const extensions = calls.map(({ details }) => details.extension);
  const shared = sum([...groupBy(calls, ({ first }) => first.device).values()].map(overlapOf));
  return {
    minutes: Math.max(sum(extensions) - shared, ...extensions),
    mayOverlap: Math.max(0, overlapOf(calls) - shared),
  };
}

/** The tables that play on after a round's time is called, the first to finish first. */
export function extendedTables(book: Book, round: Round): ExtendedTable[] {
  const calls = [...book.calls.values()].filter(({ details }) => details.round === round.round && details.table);
  return [...groupBy(calls, ({ details }) => details.table)]
    .map(([table, atTable]) => {
      const { minutes, mayOverlap } = minutesAt(atTable);
      const endsAt = addMinutes(roundEnd(round), minutes);
      // Once the additional turns have begun, no more are added (IPG 3.3).
      const inTime = atTable.filter(
        ({ details }) => compareTimes(details.openedAt, addMinutes(endsAt, -details.extension)) < 0,
      );
      const turns = inTime.flatMap(({ details, ruling }) =>
        ruling.penalties
          .filter(({ base }) => base !== 'none')
          .map(({ infraction }) => findInfraction(details.game, infraction.id)?.extraTurns ?? 0),
      );
      return { table, minutes, mayOverlap, extraTurns: sum(turns), endsAt };
    })
    .filter(({ minutes, extraTurns }) => minutes + extraTurns > 0)
    .sort((a, b) => a.minutes - b.minutes);
}
