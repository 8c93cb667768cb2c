import { compareTimes, MINUTE, stopwatch, type Time } from '../../engine/floor/time';

/** `12:05` while time is left, then `+0:40`. */
export function countdown(endsAt: Time, now: Time): string {
  const left = compareTimes(endsAt, now);
  return left < -60 * MINUTE ? 'ended' : `${left < 0 ? '+' : ''}${stopwatch(left)}`;
}
