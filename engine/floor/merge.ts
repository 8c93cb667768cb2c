import { groupBy } from '../core/groups';
import { memoised } from '../core/memoised';
import { addEntries, type Book } from './book';
import type { Call } from './call';
import { type BookEntry, type Judge, UNNAMED_JUDGE } from './entry';
import { findMatters } from './matters';
import { signerOf } from './people';
import { isUnreadable } from './reading';
import { compareTimes, type Time } from './time';

/** What a file would add to this laptop, to show before adding it. */
export interface MergePreview {
  readonly merged: Book;
  readonly entries: readonly BookEntry[];
  readonly newCalls: readonly Call[];
  readonly changedCalls: readonly Call[];
  readonly newPlayers: number;
  /** How many matters the head judge will have to settle afterwards. */
  readonly matters: number;
}

export function previewMerge(book: Book, incoming: readonly BookEntry[]): MergePreview {
  const merged = addEntries(book, incoming);
  const touched = [...merged.calls.values()].filter(
    ({ id, history }) => history.length !== book.calls.get(id)?.history.length,
  );
  return {
    merged,
    entries: [...merged.entries.values()].filter(({ hash }) => !book.entries.has(hash)),
    newCalls: touched.filter(({ id }) => !book.calls.has(id)),
    changedCalls: touched.filter(({ id }) => book.calls.has(id)),
    newPlayers: [...merged.event.players.keys()].filter((id) => !book.event.players.has(id)).length,
    matters: findMatters(merged).length,
  };
}

/** How many of a book's entries need a newer version. Whatever is derived from the book may lack what they say. */
export const unreadableIn: (book: Book) => number = memoised(
  (book) => [...book.entries.values()].filter(isUnreadable).length,
);

/** A laptop whose entries a book holds. */
export interface Laptop {
  readonly device: string;
  readonly judges: readonly string[];
  /** By that laptop's own clock. */
  readonly lastEntryAt: Time;
}

function judgesOf(signers: readonly Judge[]): string[] {
  const named = signers.filter(({ id }) => id !== UNNAMED_JUDGE.id).map(({ name }) => name);
  return named.length > 0 ? [...new Set(named)].sort() : [UNNAMED_JUDGE.name];
}

export function laptopsIn(book: Book): Laptop[] {
  return [...groupBy(book.entries.values(), ({ device }) => device)].map(([device, entries]) => ({
    device,
    judges: judgesOf(entries.map(({ judge }) => signerOf(book.event, judge, device))),
    lastEntryAt: entries.map(({ at }) => at).reduce((a, b) => (compareTimes(a, b) > 0 ? a : b)),
  }));
}

/** Enough of a device's id to tell laptops apart by eye. */
export const laptopName = (device: string): string => `Laptop ${device.slice(0, 4).toUpperCase()}`;
