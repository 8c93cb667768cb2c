import type { SearchOptions } from 'minisearch';
import { nameKey } from '../core/names';

/** These are in nearly every rule and name, so they slow a search and tell nothing apart. */
const COMMON = new Set(['a', 'an', 'and', 'in', 'is', 'it', 'of', 'or', 's', 'that', 'the', 'to']);

export function searchTerm(word: string): string | null {
  const term = nameKey(word);
  return term === '' || COMMON.has(term) ? null : term;
}

/** Every word must be there, whole, begun or with a slip: one letter in a short word, two from this length on. */
export function forgiving(longWord = 6): SearchOptions {
  return {
    combineWith: 'AND',
    prefix: (term) => term.length > 1,
    fuzzy: (term) => Number(term.length >= 4) + Number(term.length >= longWord),
  };
}
