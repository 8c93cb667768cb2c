import { bound } from '../language/builders';
import type { Ref } from '../language/dialect';

/** Words whose meaning depends on what came before. The grammar leaves them in the tree, and `link` settles them. */
const PRONOUNS = [
  'it',
  'them',
  'pair',
  'this',
  'other',
  'elsewhere',
  'there',
  'this battlefield',
  'a battlefield',
  'same location',
  'same controller',
  'seen',
  'rest',
  'paid with',
  'that player',
  /** Whoever is carrying out the instruction. */
  'doer',
  'that Unit',
  'that Gear',
  'that Spell',
  'that card',
  'that friendly',
  'that enemy',
] as const;
export type Pronoun = (typeof PRONOUNS)[number];

export function pronoun(word: Pronoun): Ref {
  return bound(`?${word}`);
}

export function pronounIn(node: { readonly kind: string }): Pronoun | undefined {
  const name = node.kind === 'bound' && 'name' in node ? node.name : undefined;
  return PRONOUNS.find((word) => name === `?${word}`);
}

export const IT: Ref = pronoun('it');
export const THEM: Ref = pronoun('them');
export const THIS: Ref = pronoun('this');
export const THERE: Ref = pronoun('there');
export const DOER: Ref = pronoun('doer');
export const THAT_PLAYER: Ref = pronoun('that player');
