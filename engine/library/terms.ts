import type MiniSearch from 'minisearch';
import type { SearchOptions, SearchResult } from 'minisearch';
import { nameKey } from '../core/names';

/** These are in nearly every rule and name, so they slow a search and tell nothing apart. */
const COMMON = new Set(['a', 'an', 'and', 'in', 'is', 'it', 'of', 'or', 's', 'that', 'the', 'to']);

export function searchTerm(word: string): string | null {
  const term = nameKey(word);
  return term === '' || COMMON.has(term) ? null : term;
}

/**
 * Every word must be there, whole, begun or with a slip: one letter in a short word, two in a long one.
 * Two swapped letters count as two slips, so a search that finds nothing allows those in a short word too.
 */
export function forgivingSearch(index: MiniSearch, query: string, options?: SearchOptions): SearchResult[] {
  const search = (longWord: number): SearchResult[] =>
    index.search(query, {
      ...options,
      combineWith: 'AND',
      prefix: (term) => term.length > 1,
      fuzzy: (term) => Number(term.length >= 4) + Number(term.length >= longWord),
    });
  const close = search(6);
  return close.length > 0 ? close : search(4);
}
