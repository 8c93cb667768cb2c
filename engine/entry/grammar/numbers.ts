import { anyOf, before, costing, keyword, lexicon, map, matching, type Phrase } from './phrase';

const WORDS = {
  'zero|no': 0,
  one: 1,
  two: 2,
  three: 3,
  four: 4,
  five: 5,
  six: 6,
  seven: 7,
  eight: 8,
  nine: 9,
  ten: 10,
};
const digits = (pattern: RegExp): Phrase<number> =>
  map(matching(pattern), ([, first, second]) => Number(first ?? second));
const spelt = lexicon(WORDS);
/** A number in words is never offered as the end of an unfinished line. */
const inWords: Phrase<number> = (words, at) => spelt(words, at).filter(({ cost }) => cost === 0);

export const number: Phrase<number> = anyOf(digits(/^(\d{1,4})$/), inWords);
export const ordinal: Phrase<number> = digits(/^([1-9]\d?)$/);
/** Of things that are counted: `2`, `two`, `a`. */
export const amount: Phrase<number> = anyOf(
  number,
  costing(
    0.05,
    map(keyword('a|an|another'), () => 1),
  ),
);
/** Of copies of a card: `2`, `2x`, `x2`, `two`. */
export const copies: Phrase<number> = anyOf(digits(/^(?:([1-9]|[1-4]\d)x?|x([1-9]|[1-4]\d))$/i), (words, at) =>
  inWords(words, at).filter(({ value }) => value > 0),
);
export const might: Phrase<number> = anyOf(
  digits(/^(\d{1,4})-?(?:m|might|mt)s?$/i),
  before(number, keyword('might|m|mights')),
);
export const quoted: Phrase<string> = map(matching(/^["“]\s*([^"”]+?)\s*["”]?$/), ([, text = '']) => text);
