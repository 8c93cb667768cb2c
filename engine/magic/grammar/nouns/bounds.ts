import type { Comparator } from '../../../core/language/phrases';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import type { Amount } from '../../language/dialect';
import type { Stat } from '../../language/phrases';
import { numeral } from '../words';

export const stat: Phrase<Stat> = lexicon({
  power: 'power',
  toughness: 'toughness',
  'mana value': 'mana value',
  'base power': 'base power',
  'base toughness': 'base toughness',
});

export interface Bound {
  readonly is: Comparator;
  readonly than: Amount;
}

export const numericBound: Phrase<Bound> = partOfSpeech(() =>
  oneOf<Bound>(
    phrase`${numeral} or (less|fewer)`.as((than) => ({ is: '<=', than })),
    phrase`${numeral} or (greater|more)`.as((than) => ({ is: '>=', than })),
    phrase`(exactly)? ${numeral}`.as((than) => ({ is: '=', than })),
  ),
);
