import { cardLines } from './card-lines';
import { combatLines } from './combat-lines';
import type { Draft } from './draft';
import type { Edit } from './edit';
import { excessOf, wordsOf } from './line';
import { type CardPool, nounsOf } from './nouns';
import type { Roster } from './roster';
import { stepLines } from './step-lines';

export interface Suggestion {
  readonly edit: Edit;
  /** The line with its names and words written out. */
  readonly line: string;
}

const MAX_SUGGESTIONS = 7;

/** What a line that a judge is jotting could mean, likeliest first. Every word of it is accounted for. */
export function suggest(line: string, draft: Draft, roster: Roster, pool: CardPool): Suggestion[] {
  const words = wordsOf(line);
  if (words.length === 0 || excessOf(line)) return [];

  const exact = reader(draft, roster, pool, false);
  const asTyped = exact(words);
  // An empty last word matches any keyword or object, which offers what could come next.
  const continued = asTyped.length === 0 || /\s$/.test(line) ? exact([...words, '']) : [];
  const found =
    asTyped.length + continued.length > 0 ? [...asTyped, ...continued] : reader(draft, roster, pool, true)(words);
  const byEdit = new Map<string, Suggestion>();
  for (const each of found) if (!byEdit.has(JSON.stringify(each.edit))) byEdit.set(JSON.stringify(each.edit), each);
  return [...byEdit.values()].slice(0, MAX_SUGGESTIONS);
}

function reader(draft: Draft, roster: Roster, pool: CardPool, allowsTypos: boolean): (words: string[]) => Suggestion[] {
  const nouns = nounsOf(draft, roster, pool, allowsTypos);
  const phrases = [...cardLines(nouns), stepLines(nouns), combatLines(nouns)];
  return (words) =>
    phrases
      .flatMap((phrase) => phrase(words, 0))
      .filter(({ next }) => next === words.length)
      .sort((a, b) => a.cost - b.cost)
      .flatMap(({ value: meaning, spelt }) => {
        const edit = meaning();
        return edit ? { edit, line: spelt.join(' ') } : [];
      });
}
