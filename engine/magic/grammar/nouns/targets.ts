import { OPPONENTS, PLAYERS, X } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import type { Amount, Filter, Ref } from '../../language/dialect';
import {
  ANY_TARGET,
  any,
  both,
  chosen,
  DAMAGEABLE,
  each,
  ofType,
  permanents,
  target,
  times,
} from '../../language/phrases';
import { apartFrom, placed, THAT_MANY } from '../mentions';
import { numeral } from '../words';
import { type Noun, noun, SUSPENDED } from './nouns';

/** Targets: "target creature", "up to two other target lands". */

export const PLANESWALKERS: Ref = permanents(ofType('Planeswalker'));

export const howManyTargets = oneOf<readonly [Amount, Amount | null]>(
  numeral.map((count) => [count, count]),
  phrase`up to ${oneOf(numeral, lexicon({ 'that many': THAT_MANY, 'twice x': times(2, X) }))}`.as((most) => [0, most]),
  lexicon<readonly [Amount, Amount | null]>({
    'any number of': [0, null],
    'one or more': [1, null],
    'one or two': [1, 2],
    'one , two , or three': [1, 3],
  }),
);

export const located = ({ filter, located: isLocated }: Noun): Ref | undefined =>
  isLocated ? each(filter) : undefined;

const targetable: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    noun.map(located),
    lexicon<Ref>({
      'player or planeswalker': both(PLAYERS, PLANESWALKERS),
      'opponent or planeswalker': both(OPPONENTS, PLANESWALKERS),
      'opponent or battle': both(OPPONENTS, permanents(ofType('Battle'))),
    }),
    phrase`${noun} (or|and/or) (player|players)`.as(({ filter, located: isLocated }) =>
      isLocated ? both(PLAYERS, each(filter)) : undefined,
    ),
    phrase`${noun} or suspended card`.as(({ filter, located: isLocated }) =>
      isLocated ? each(any(filter, SUSPENDED)) : undefined,
    ),
    phrase`${noun} or opponent`.as(({ filter, located: isLocated }) =>
      isLocated ? both(OPPONENTS, each(filter)) : undefined,
    ),
    phrase`${noun} from the battlefield (or|and/or) ${noun}`.as((first, second) =>
      first.located && second.located ? each(any(first.filter, second.filter)) : undefined,
    ),
  ),
);

const apart = (among: Ref, other: Filter | null): Ref | undefined =>
  !other ? among : among.kind === 'each' ? each(among.filter, other) : undefined;

const A_THIRD = apartFrom(phrase`a third`, { isThird: true });

export const targets: Phrase<Ref> = partOfSpeech(() =>
  placed(
    oneOf<Ref>(
      phrase`target ${targetable}`.as((among) => target(among)),
      phrase`${oneOf(apartFrom(phrase`(another|a second)`), A_THIRD)} target ${targetable}`.as((other, among) => {
        const others = apart(among, other);
        return others && target(others);
      }),
      phrase`(each of)? ${howManyTargets} ${apartFrom(phrase`other`).or(null)} target ${targetable}`.as(
        ([min, max], other, among) => {
          const pool = apart(among, other);
          return pool && target(pool, 1, min, max);
        },
      ),
      lexicon<Ref>({ 'any target': target(ANY_TARGET) }),
      phrase`${oneOf(
        phrase`target ${targetable}`.as((among) => among),
        lexicon({ 'any target': ANY_TARGET }),
      )} of an opponent's choice`.as((among) => ({ ...target(among), by: chosen(OPPONENTS) })),
      phrase`${oneOf(apartFrom(phrase`(any other|another)`), A_THIRD)} target`.as((other) =>
        target(both(PLAYERS, permanents(DAMAGEABLE, other))),
      ),
      phrase`(each of)? ${howManyTargets} (target|targets)`.as(([min, max]) =>
        max === 1 && min === 1 ? undefined : target(ANY_TARGET, 1, min, max),
      ),
    ),
  ),
);

/** One of several targets whose zone is said once, after them all. */
export const cardTarget: Phrase<Ref> = partOfSpeech(() =>
  placed(
    phrase`${howManyTargets.or<[Amount, Amount | null]>([1, 1])} target ${noun}`.as(
      ([min, max], { filter, located: isLocated }) => (isLocated ? undefined : target(each(filter), 1, min, max)),
    ),
  ),
);
