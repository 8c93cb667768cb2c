import { Refusal } from './refusal';

const MEGABYTE = 1_000_000;

/** Each is well above the largest real file of its kind. */
export const LIMITS = {
  file: 300 * MEGABYTE,
  pdf: 50 * MEGABYTE,
  document: 10 * MEGABYTE,
  pages: 1000,
  erratum: 2000,
} as const;

export function tooLarge(limit: number, what: string): Refusal {
  return new Refusal(`It is larger than ${limit / MEGABYTE} MB, the limit for ${what}.`);
}

export function refuseOver(size: number, limit: number, what: string): void {
  if (size > limit) throw tooLarge(limit, what);
}
