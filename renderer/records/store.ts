import { useSyncExternalStore } from 'react';
import { type Book, emptyBook } from '../../engine/floor/book';
import type { Draft } from '../../engine/floor/draft';
import { type Judge, UNNAMED_JUDGE } from '../../engine/floor/entry';
import type { Desk } from './database';

/** The open event, held in memory. The screens read this, and only what is on disk gets into `book`. */
export interface Records {
  readonly device: string;
  readonly book: Book;
  readonly desk: Desk;
  readonly drafts: readonly Draft[];
  /** Why the records must be left alone, where they must. */
  readonly locked?: string;
}

const blank = emptyBook(crypto.randomUUID());
let records: Records = { device: '', book: blank, desk: { event: blank.id, mergedAt: {}, turn: 0 }, drafts: [] };
const listeners = new Set<() => void>();

export const getRecords = (): Records => records;

export function setRecords(changes: Partial<Records>): void {
  records = { ...records, ...changes };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** `select` must give the same value for the same records. */
export function useRecords<T>(select: (records: Records) => T): T {
  return useSyncExternalStore(subscribe, () => select(records));
}

export const useBook = (): Book => useRecords(({ book }) => book);

export function judgeAtDesk({ book, desk }: Records): Judge {
  return book.event.judges.find(({ id }) => id === desk.judge) ?? UNNAMED_JUDGE;
}

export const useJudge = (): Judge => useRecords(judgeAtDesk);

let queue: Promise<unknown> = Promise.resolve();

/** Changes go one at a time, so that each starts from the book that the last one left. */
export function inTurn<T>(change: () => Promise<T>): Promise<T> {
  const result = queue.then(() => {
    if (records.locked) throw new Error(records.locked);
    return change();
  });
  queue = result.catch(() => {});
  return result;
}
