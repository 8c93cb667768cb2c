import { memoised } from '../core/memoised';
import type { Book } from './book';
import { LIMITS } from './entry';
import type { EventState } from './event';
import { addMinutes, compareTimes, dateOf, MINUTE, type Time } from './time';

/** The round and the day of a moment, from the round clocks, the pairings and the calls so far. */

/** A shorter break is no night, even across midnight. */
const NIGHT = 6 * 60 * MINUTE;

function isAnotherDay(a: Time, b: Time): boolean {
  const gap = compareTimes(b, a);
  // Two laptops may be set to different zones, so the dates are compared in each.
  const differ = (from: Time, shift: number): boolean => dateOf(from) !== dateOf(addMinutes(from, shift / MINUTE));
  return Math.abs(gap) > NIGHT && (differ(a, gap) || differ(b, -gap));
}

/** A round begins when its clock starts or its pairings go up, whichever is first. */
function beginnings({ rounds, postedAt }: EventState): { round: number; at: Time }[] {
  const clocks = [...rounds.values()].map(({ round, startedAt }) => ({ round, at: startedAt }));
  return [...clocks, ...[...postedAt].map(([round, at]) => ({ round, at }))].sort((a, b) => a.round - b.round);
}

export function roundAt(event: EventState, time: Time): number | null {
  const all = beginnings(event);
  const begun = all.findLast(({ at }) => compareTimes(at, time) <= 0);
  const isOver = !begun || all.every(({ round, at }) => round !== begun.round || isAnotherDay(at, time));
  // The morning's first call can come before this laptop has the morning's pairings.
  const next = all.find(({ round, at }) => round > (begun?.round ?? 0) && !isAnotherDay(at, time));
  return ((isOver && next) || begun)?.round ?? null;
}

/** The moments whose day is known. An open call asks at every edit, and a large event has thousands. */
const datedMoments = memoised(({ event, calls }: Book) =>
  [
    ...[...event.rounds.values()].map(({ day, startedAt }) => ({ day, at: startedAt })),
    ...[...calls.values()].map(({ details }) => ({ day: details.day, at: details.openedAt })),
    ...[...event.postedAt].flatMap(([round, at]) => (round === 1 ? { day: 1, at } : [])),
  ].map(({ day, at }) => ({ day, at, instant: Date.parse(at) })),
);

export function dayAt(book: Book, time: Time): number {
  const known = datedMoments(book);
  const asked = Date.parse(time);
  const distance = ({ instant }: { instant: number }): number => Math.abs(asked - instant);
  const [first] = known;
  if (!first) return 1;
  const nearest = known.reduce((a, b) => (distance(b) < distance(a) ? b : a), first);
  const nights = isAnotherDay(nearest.at, time) ? Math.sign(compareTimes(time, nearest.at)) : 0;
  return Math.min(Math.max(nearest.day + nights, 1), LIMITS.day);
}

/** Why the time on a paper slip looks like a slip of the pen. */
export function oddTime(event: EventState, time: Time, now: Time): string | undefined {
  if (compareTimes(time, now) > 5 * MINUTE) return 'That time is still to come. Check the date.';
  const [first] = beginnings(event);
  const isEarly = first && compareTimes(time, first.at) < 0 && isAnotherDay(time, first.at) && first.round === 1;
  return isEarly ? 'That time is before the day on which the event began. Check the date.' : undefined;
}
