import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase } from '../../../core/reader/phrases';
import type { Amount, Condition } from '../../language/dialect';
import { all, compare } from '../../language/phrases';
import { mentions } from '../../language/searches';
import { type Bound, numericBound } from '../nouns/bounds';
import type { Noun } from '../nouns/nouns';
import { noun, singular } from '../nouns/nouns';
import { another } from '../nouns/objects';

/** How many there must be: "a", "no", "two or more". */
export const threshold: Phrase<Bound> = partOfSpeech(() =>
  oneOf<Bound>(
    lexicon<Bound>({ '(a|an|any)': { is: '>=', than: 1 }, no: { is: '=', than: 0 } }),
    numericBound.map((limit) => (limit.is === '=' ? undefined : limit)),
    phrase`exactly ${number}`.as((than) => ({ is: '=', than })),
    phrase`(at least)? ${number}`.as((than) => ({ is: '>=', than })),
    phrase`(fewer|less) than ${number}`.as((than) => ({ is: '<', than })),
    phrase`more than ${number}`.as((than) => ({ is: '>', than })),
  ),
);

export const meets = (value: Amount, { is, than }: Bound): Condition => compare(value, is, than);

export const some: Phrase<readonly [Bound, Noun]> = partOfSpeech(() =>
  oneOf<readonly [Bound, Noun]>(
    phrase`${threshold} ${noun}`.map((parts) => (mentions(parts, 'jointly') ? undefined : parts)),
    phrase`${another} ${singular}`.as((other, one) => [
      { is: '>=', than: 1 },
      { ...one, filter: all(one.filter, other) },
    ]),
  ),
);
