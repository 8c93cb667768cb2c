import { groupBy } from '../core/groups';
import { memoised } from '../core/memoised';
import { type Call, readCall } from './call';
import { type BookEntry, ofType, type WrittenEntry } from './entry';
import { EVENT_THREADS, type EventState, readEvent } from './event';
import { namesOf, withTodaysNames } from './people';
import { readEntry } from './reading';
import type { Thread } from './thread';
import { makeThread } from './thread';

/** One event's record book: a set of entries, and all that follows from them. */
export interface Book {
  readonly id: string;
  readonly entries: ReadonlyMap<string, BookEntry>;
  readonly threads: ReadonlyMap<string, readonly BookEntry[]>;
  readonly event: EventState;
  /** In the order in which they happened. */
  readonly calls: ReadonlyMap<string, Call>;
}

export function emptyBook(id: string): Book {
  return { id, entries: new Map(), threads: new Map(), event: readEvent(new Map()), calls: new Map() };
}

export const readBook = (id: string, entries: readonly WrittenEntry[]): Book =>
  addEntries(emptyBook(id), entries.map(readEntry));

/** Moves the entries of each joined placeholder into the thread of the call that it stood for. */
function foldPlaceholders(threads: Map<string, BookEntry[]>): void {
  const isJoin = ofType('placeholder-joined');
  for (const [id, entries] of [...threads].filter(([, entries]) => entries.some(isJoin))) {
    const target = threads.get(makeThread(entries).entries.findLast(isJoin)?.body.call ?? id);
    if (target === entries || !target?.some(ofType('ruling-given'))) continue;
    target.push(...entries);
    threads.delete(id);
  }
}

/**
 * Adds entries to a book. This is also the whole of merging: the result depends only on the set of
 * entries, so order and repetition make no difference. Threads that gained nothing are not read again.
 */
export function addEntries(book: Book, added: readonly BookEntry[]): Book {
  const entries = new Map(book.entries);
  for (const entry of added) if (entry.event === book.id && !entries.has(entry.hash)) entries.set(entry.hash, entry);
  if (entries.size === book.entries.size) return book;

  const threads = groupBy(entries.values(), (entry) => entry.thread);
  foldPlaceholders(threads);
  for (const [id, after] of threads) {
    const before = book.threads.get(id);
    // What is derived from one thread is remembered by its identity.
    if (before?.length === after.length && before.every((entry, index) => entry === after[index]))
      threads.set(id, before as typeof after);
  }
  const isUnchanged = (id: string): boolean => book.threads.get(id) === threads.get(id);
  const event = [...EVENT_THREADS].every(isUnchanged) ? book.event : readEvent(threads);
  const hasSameNames = event === book.event || namesOf(event) === namesOf(book.event);
  const callOf = (id: string, thread: readonly BookEntry[]): Call | undefined =>
    hasSameNames && isUnchanged(id)
      ? book.calls.get(id)
      : readCall(
          id,
          thread.map((entry) => withTodaysNames(event, entry)),
        );
  const calls = [...threads]
    .flatMap(([id, thread]) => callOf(id, thread) ?? [])
    .map((call) => ({ call, opened: Date.parse(call.details.openedAt) }))
    .sort((a, b) => a.opened - b.opened || (a.call.id < b.call.id ? -1 : 1));

  return {
    id: book.id,
    entries,
    threads,
    event,
    calls: new Map(calls.map(({ call }) => [call.id, call])),
  };
}

const NO_ENTRIES: readonly BookEntry[] = [];

/** Reads one thread of any book, again only when that thread has changed. */
export function fromThread<Value>(read: (thread: Thread) => Value): (book: Book, id: string) => Value {
  const remembered = memoised((entries: readonly BookEntry[]) => read(makeThread(entries)));
  return ({ threads }, id) => remembered(threads.get(id) ?? NO_ENTRIES);
}
