import { useSyncExternalStore } from 'react';
import { type Book, emptyBook } from '../../engine/floor/book';
import type { Draft } from '../../engine/floor/draft';
import type { BookEntry } from '../../engine/floor/entry';
import { type Judge, UNNAMED_JUDGE } from '../../engine/floor/entry';
import { takeTurns } from '../../engine/floor/turns';
import { sharedState } from '../shared-state';
import type { Desk } from './database';

/** The open event, held in memory. The screens read this, and only what is on disk gets into `book`. */
export interface Records {
  readonly device: string;
  readonly book: Book;
  readonly desk: Desk;
  readonly drafts: readonly Draft[];
  /** True for a moment at start, while `book` holds the event's set-up and none of its calls. */
  readonly isOpening: boolean;
  /** On a phone, what the host has yet to take. */
  readonly unsent?: readonly { readonly entry: BookEntry; readonly refusal?: string }[];
  /** Why the records must be left alone, where they must. */
  readonly locked?: string;
}

const blank = emptyBook(crypto.randomUUID());
const records = sharedState<Records>({
  device: '',
  book: blank,
  desk: { event: blank.id, mergedAt: {}, turn: 0 },
  drafts: [],
  isOpening: true,
});

export const getRecords = (): Records => records.get();

export const setRecords = (changes: Partial<Records>): void => records.set({ ...records.get(), ...changes });

export function onNewBook(listener: () => void): void {
  let seen = records.get();
  records.subscribe(() => {
    const [before, now] = [seen, records.get()];
    seen = now;
    if (now.book !== before.book || now.isOpening !== before.isOpening) listener();
  });
}

/** `select` must give the same value for the same records. */
export function useRecords<T>(select: (records: Records) => T): T {
  return useSyncExternalStore(records.subscribe, () => select(records.get()));
}

export const useBook = (): Book => useRecords(({ book }) => book);

export function judgeAtDesk({ book, desk }: Records): Judge {
  const { judges, signers } = book.event;
  const judge = signers.get(desk.judge ?? '')?.id ?? desk.judge;
  return judges.find(({ id }) => id === judge) ?? UNNAMED_JUDGE;
}

export const useJudge = (): Judge => useRecords(judgeAtDesk);

const queue = takeTurns();

/** Changes go one at a time, so that each starts from the book that the last one left. */
export function inTurn<T>(change: () => Promise<T>): Promise<T> {
  return queue(() => {
    const { locked } = records.get();
    if (locked) throw new Error(locked);
    return change();
  });
}

/** The book, once it is whole and every change under way has reached it. */
export const wholeBook = (): Promise<Book> => inTurn(async () => records.get().book);
