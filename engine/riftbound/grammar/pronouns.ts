import { SELF } from '../../core/language/builders';
import type { Phrase } from '../../core/reader/grammar';
import { lexicon } from '../../core/reader/phrases';
import type { CountedVerb, Verb } from '../language/actions';
import { bound, DID } from '../language/builders';
import type { Condition, Ref } from '../language/dialect';

/** Words whose meaning depends on what came before. The grammar leaves them in the tree, and `link` settles them. */
const PRONOUNS = [
  'it',
  /** "It" where the verb needs a card off the board, or a unit with Equipment. */
  'it, a card',
  'it, a bearer',
  'them',
  'pair',
  'this',
  'other',
  'elsewhere',
  'there',
  'this battlefield',
  'a battlefield',
  /** It means something only of a group, which `things.ts` settles. */
  'a single battlefield',
  'same location',
  'same controller',
  'seen',
  'rest',
  'paid with',
  'burned',
  'already chosen',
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

/** "… this way": whether the instruction before was carried out, which must be one with this verb. */
export function doneThisWay(verb: Verb | CountedVerb): Condition {
  return Object.assign({ verb }, DID);
}

export function verbOf(done: Condition): string | undefined {
  return 'verb' in done ? String(done.verb) : undefined;
}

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
  'the burned card': pronoun('burned'),
  '(the friendly unit|your unit)': pronoun('that friendly'),
  '(the|that) enemy unit': pronoun('that enemy'),
  '(the killed unit|killed unit|the unit you recycled|the unit you exhausted to pay for this ability)':
    pronoun('paid with'),
  '(the rest|rest|the other|the remaining cards|the revealed cards)': pronoun('rest'),
  "(any you didn't banish|those you don't)": pronoun('rest'),
  'those units': THEM,
  'the equipped unit': pronoun('it, a bearer'),
});
