import type { Phrase } from './grammar';

/** A text that a game's reader gave to a grammar. */
export interface Attempt {
  readonly grammar: Phrase<unknown>;
  readonly text: string;
  readonly meanings: readonly unknown[];
}

/** Follows a reader's work from outside, so that no reader has to keep an account of its own. */
export interface Listener {
  hear?(attempt: Attempt): void;
  /** Which of several meanings the reader is to go on with. */
  choose?(count: number): number | undefined;
}

let listener: Listener | undefined;

export function listening<T>(to: Listener, work: () => T): T {
  const outer = listener;
  listener = to;
  try {
    return work();
  } finally {
    listener = outer;
  }
}

/** Where words could mean several things, they mean none. That holds for parses and for antecedents. */
export function theOnly<T>(meanings: readonly T[]): T | undefined {
  if (meanings.length < 2) return meanings[0];
  const chosen = listener?.choose?.(meanings.length);
  return chosen === undefined ? undefined : meanings[chosen];
}

export function outcomeOf<T>(grammar: Phrase<T>, text: string, meanings: readonly T[]): T | undefined {
  listener?.hear?.({ grammar, text, meanings });
  return theOnly(meanings);
}
