import type { Book } from './book';
import type { BookEntry } from './entry';
import { readEntry } from './reading';
import { seal } from './seal';
import { makeThread } from './thread';

/** Calls taken before any event was set up here, which belong in the event that arrives. */
export function hasLooseCalls({ event, calls }: Book): boolean {
  return event.settings === undefined && calls.size > 0;
}

/**
 * A book's entries as entries of another event, with their judges and times as they were. The copies
 * depend on nothing else, so carrying them over twice adds them once.
 */
export function carryOver(book: Book, event: string): BookEntry[] {
  const copies = new Map<string, BookEntry>();
  const renamed = (hash: string): string => copies.get(hash)?.hash ?? hash;
  for (const thread of book.threads.values()) {
    for (const { hash, body, follows, written } of makeThread(thread).entries) {
      const kept = body.type === 'conflict-settled' ? { ...written.body, keep: renamed(body.keep) } : written.body;
      copies.set(hash, readEntry(seal({ ...written, event, follows: follows.map(renamed).sort(), body: kept })));
    }
  }
  return [...copies.values()];
}
