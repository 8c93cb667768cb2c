import { Refusal } from './refusal';

/** Dates decide which wording wins, and every service writes them one way, so another spelling is not guessed at. */
export function dayOf(date: string | null | undefined): string | null {
  if (!date) return null;
  const [day] = /^\d{4}-(0\d|1[0-2])-[0-3]\d/.exec(date) ?? [];
  if (!day) throw new Refusal(`It gives a date as "${date.slice(0, 40)}". Write dates in the form 2026-03-31.`);
  return day;
}

export function latest(dates: readonly (string | null | undefined)[]): string | null {
  return dates.map(dayOf).reduce((newest, day) => ((day ?? '') > (newest ?? '') ? day : newest), null);
}
