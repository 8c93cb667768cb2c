import type { SearchOptions } from 'minisearch';
import { nameKey } from '../core/names';

/** Like single letters, these are in nearly every rule and name, so they slow a search and tell nothing apart. */
const COMMON = new Set(['an', 'and', 'in', 'is', 'it', 'of', 'or', 'that', 'the', 'to']);

export function searchTerm(word: string): string | null {
  const term = nameKey(word);
  return /^\p{L}?$/u.test(term) || COMMON.has(term) ? null : term;
}

/** Every word must be there, whole, begun or with a slip: one letter in a short word, two from this length on. */
export function forgiving(longWord = 6): SearchOptions {
  return {
    combineWith: 'AND',
    prefix: true,
    fuzzy: (term) => Number(term.length >= 4) + Number(term.length >= longWord),
  };
}
