import type { Entry } from './entry';
import { compareTimes } from './time';

/** The entries about one subject, and what each writer had seen. */
export interface Thread {
  /** Each after all that it follows. Clocks, then hashes, order only those written unaware of each other. */
  readonly entries: readonly Entry[];
  /** Whether the writer of `later` had seen `earlier`. */
  readonly saw: (later: Entry, earlier: Entry) => boolean;
}

export function byTime(a: Pick<Entry, 'at' | 'hash'>, b: Pick<Entry, 'at' | 'hash'>): number {
  return compareTimes(a.at, b.at) || (a.hash < b.hash ? -1 : 1);
}

export function makeThread(
  unordered: readonly Entry[],
  parentsOf: (entry: Entry) => readonly string[] = (entry) => entry.follows,
): Thread {
  const byHash = new Map(unordered.map((entry) => [entry.hash, entry]));
  const parents = (entry: Entry): Entry[] => parentsOf(entry).flatMap((hash) => byHash.get(hash) ?? []);

  const waiting = unordered.toSorted(byTime);
  const placed = new Set<Entry>();
  while (waiting.length > 0) {
    const ready = waiting.findIndex((entry) => parents(entry).every((parent) => placed.has(parent)));
    for (const entry of waiting.splice(Math.max(ready, 0), 1)) placed.add(entry);
  }

  const saw = (later: Entry, earlier: Entry): boolean => {
    const seen = new Set(parents(later));
    for (const entry of seen) for (const parent of parents(entry)) seen.add(parent);
    return seen.has(earlier);
  };
  return { entries: [...placed], saw };
}

/** The hashes that the next entry of a thread follows. */
export function heads(entries: readonly Entry[]): string[] {
  const followed = new Set(entries.flatMap((entry) => entry.follows));
  return entries.map((entry) => entry.hash).filter((hash) => !followed.has(hash));
}
