import { SELF } from '../../core/language/builders';
import type { Phrase } from '../../core/reader/grammar';
import { lexicon } from '../../core/reader/phrases';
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
  /** What the same ability has just banished off a deck. */
  'just banished',
  /** That, or else whatever the card's other abilities banished (398). */
  'banished',
  /** What a cost was paid with, even the card's additional cost in an earlier ability. */
  'given up',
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

/** Something that has been spoken of already. */
export const mention: Phrase<Ref> = lexicon<Ref>({
  '(me|I)': SELF,
  'this (spell|gear|unit|Equipment|card)?': THIS,
  it: IT,
  them: THEM,
  '(that|the chosen) unit': pronoun('that Unit'),
  'that (gear|Equipment)': pronoun('that Gear'),
  'that spell': pronoun('that Spell'),
  '(that|the discarded) card': pronoun('that card'),
  'the banished card': pronoun('banished'),
  'the burned card': bound('seen'),
  '(the friendly unit|your unit)': pronoun('that friendly'),
  '(the|that) enemy unit': pronoun('that enemy'),
  '(the killed unit|killed unit|the unit you recycled|the unit you exhausted to pay for this ability)':
    pronoun('paid with'),
  '(the rest|rest|the other|the remaining cards|the revealed cards)': pronoun('rest'),
  "(any you didn't banish|those you don't)": pronoun('rest'),
  'those units': bound('picked'),
  'the equipped unit': bound('bearer'),
});
