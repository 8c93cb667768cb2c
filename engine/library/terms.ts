import type MiniSearch from 'minisearch';
import type { SearchOptions } from 'minisearch';
import { nameKey } from '../core/names';

/** Like single letters, these are in nearly every rule and name, so they slow a search and tell nothing apart. */
const COMMON = new Set(['an', 'and', 'in', 'is', 'it', 'of', 'or', 'that', 'the', 'to']);

export const wordsIn = (text: string): string[] => text.split(/[\s,/-]+/);

export function searchTerm(word: string): string | null {
  const term = nameKey(word);
  return /^\p{L}?$/u.test(term) || COMMON.has(term) ? null : term;
}

/** The score of each document that was found, by its id. */
export type Scores = ReadonlyMap<number, number>;

const MOST_REMEMBERED = 200;

/** Every word must be there, whole, begun or with a slip: one letter in a short word, two from `longWord` letters on. */
export function everyWord(index: MiniSearch, longWord: number, options?: SearchOptions): (query: string) => Scores {
  const fuzzy = (term: string): number => Number(term.length >= 4) + Number(term.length >= longWord);
  // A keystroke changes the last word alone.
  const remembered = new Map<string, Scores>();
  const scoresOf = (term: string): Scores => {
    const scores =
      remembered.get(term) ??
      new Map(
        index.search(term, { ...options, combineWith: 'AND', prefix: true, fuzzy }).map(({ id, score }) => [id, score]),
      );
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(term, scores);
    return scores;
  };
  return (query) => {
    const [first, ...others] = wordsIn(query).filter(searchTerm);
    const totals = new Map(first ? scoresOf(first) : []);
    for (const term of others) {
      if (totals.size === 0) break;
      const scores = scoresOf(term);
      for (const [id, total] of totals) {
        const score = scores.get(id);
        if (score === undefined) totals.delete(id);
        else totals.set(id, total + score);
      }
    }
    return totals;
  };
}

export function bestFirst(scores: Iterable<readonly [id: number, score: number]>): number[] {
  return [...scores].sort(([, one], [, other]) => other - one).map(([id]) => id);
}
