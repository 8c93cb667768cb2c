/** A moment with the offset of the laptop that saw it, so that a record reads the same in every zone. */
export type Time = string;

export const MINUTE = 60_000;

const pad = (value: number): string => String(value).padStart(2, '0');

/** `offset` is in minutes east of UTC. */
export function makeTime(milliseconds: number, offset: number): Time {
  const local = new Date(milliseconds + offset * MINUTE).toISOString().slice(0, -1);
  const size = Math.abs(offset);
  return `${local}${offset < 0 ? '-' : '+'}${pad(Math.floor(size / 60))}:${pad(size % 60)}`;
}

export function localTime(date: Date): Time {
  return makeTime(date.getTime(), -date.getTimezoneOffset());
}

export function compareTimes(a: Time, b: Time): number {
  return Date.parse(a) - Date.parse(b);
}

/** Never negative, since a laptop's clock can be set back. */
export function elapsed(from: Time, to: Time): number {
  return Math.max(0, compareTimes(to, from));
}

export function addMinutes(time: Time, minutes: number): Time {
  const zone = time.slice(-6);
  const local = new Date(Date.parse(`${time.slice(0, -6)}Z`) + minutes * MINUTE);
  return local.toISOString().slice(0, -1) + zone;
}

export const dateOf = (time: Time): string => time.slice(0, 10);
export const minuteOf = (time: Time): string => time.slice(11, 16);
export const secondOf = (time: Time): string => time.slice(11, 19);
export const datedMinute = (time: Time): string => `${dateOf(time)} ${minuteOf(time)}`;
export const datedSecond = (time: Time): string => `${dateOf(time)} ${secondOf(time)}`;
export const inFull = (time: Time): string => `${dateOf(time)} ${secondOf(time)} UTC${time.slice(-6)}`;

/** A span as a stopwatch shows it: `1:42`. */
export function stopwatch(milliseconds: number): string {
  const seconds = Math.floor(Math.abs(milliseconds) / 1000);
  return `${Math.floor(seconds / 60)}:${pad(seconds % 60)}`;
}
