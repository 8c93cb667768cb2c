import { typesIn } from '../language/inspection';
import { nodesOf } from '../language/searches';
import { type Pronoun, pronounIn } from './pronouns';

/** Questions that the grammar asks of a phrase that it has parsed. */

export function hasPronoun(tree: unknown, ...words: readonly Pronoun[]): boolean {
  return nodesOf(tree, 'bound').some((node) => words.some((word) => pronounIn(node) === word));
}

/** Runes are only counted, so words about runes alone need a construct of their own. */
export function isOnlyRunes(tree: unknown): boolean {
  const types = typesIn(tree);
  return types.length > 0 && types.every((type) => type === 'Rune');
}
