import type { BookEntry } from './entry';
import { compareTimes } from './time';

/** The entries about one subject, and what each writer had seen. */
export interface Thread {
  /** Each after all that it follows. Clocks, then hashes, order only those written unaware of each other. */
  readonly entries: readonly BookEntry[];
  /** Whether the writer of `later` had seen `earlier`. */
  readonly saw: (later: BookEntry, earlier: BookEntry) => boolean;
}

export function byTime(a: Pick<BookEntry, 'at' | 'hash'>, b: Pick<BookEntry, 'at' | 'hash'>): number {
  return compareTimes(a.at, b.at) || (a.hash < b.hash ? -1 : 1);
}

export function makeThread(
  unordered: readonly BookEntry[],
  parentsOf: (entry: BookEntry) => readonly string[] = (entry) => entry.follows,
): Thread {
  const byHash = new Map(unordered.map((entry) => [entry.hash, entry]));
  const parents = (entry: BookEntry): BookEntry[] => parentsOf(entry).flatMap((hash) => byHash.get(hash) ?? []);

  const waiting = unordered.toSorted(byTime);
  const placed = new Set<BookEntry>();
  while (waiting.length > 0) {
    const ready = waiting.findIndex((entry) => parents(entry).every((parent) => placed.has(parent)));
    for (const entry of waiting.splice(Math.max(ready, 0), 1)) placed.add(entry);
  }

  const saw = (later: BookEntry, earlier: BookEntry): boolean => {
    const seen = new Set(parents(later));
    for (const entry of seen) for (const parent of parents(entry)) seen.add(parent);
    return seen.has(earlier);
  };
  return { entries: [...placed], saw };
}

/** The hashes that the next entry of a thread follows. */
export function heads(entries: readonly BookEntry[]): string[] {
  const followed = new Set(entries.flatMap((entry) => entry.follows));
  return entries.map((entry) => entry.hash).filter((hash) => !followed.has(hash));
}
