import { AFFECTED, OPPONENTS, PLAYERS, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase } from '../../../core/reader/phrases';
import type { Amount, Ref } from '../../language/dialect';
import { on, type Qualifiers } from '../../language/patterns';
import {
  CHOSEN,
  type ColorWord,
  count,
  EXCESS,
  lifeOf,
  minus,
  PREVENTED,
  partsOf,
  plus,
  type Stat,
  statOf,
  times,
} from '../../language/phrases';
import { DIFFERENCE, isPlaced, isSeveralPlayers, placed, THAT_MANY } from '../mentions';
import { colors, numeral } from '../words';
import { stat } from './bounds';
import { countable, counted, forEach, several } from './counts';
import { player, playersOwn } from './players';
import { definite, it, objectsOwn } from './pronouns';
import { targets } from './targets';
import { amountDoneBy, doneTo } from './this-way';

export const extreme: Phrase<{ readonly kind: 'greatest' | 'least'; readonly stat: Stat; readonly of: Ref }> =
  partOfSpeech(() =>
    phrase`the ${lexicon({ '(greatest|highest)': 'greatest', '(least|lowest)': 'least' } as const)} ${stat} among ${oneOf(counted, doneTo, several)}`.as(
      (kind, which, of) => ({ kind, stat: which, of }),
    ),
  );

const term: Phrase<Amount> = partOfSpeech(() =>
  oneOf<Amount>(
    phrase`the (total)? number of ${countable(counted)}`.as((count) => count),
    phrase`${objectsOwn} ${stat}`.as((of, which) => statOf(which, of)),
    phrase`the ${stat} of ${oneOf(
      definite,
      targets.map((ref) => (ref.kind === 'target' && ref.max === 1 ? ref : undefined)),
      phrase`the ${doneTo}`.as((ref) => ref),
    )}`.as(statOf),
    phrase`the total ${stat} of (all)? ${oneOf(
      counted,
      definite,
      phrase`(the)? ${doneTo}`.as((ref) => ref),
    )}`.as(statOf),
    phrase`${placed(lexicon({ their: it({ plural: true }) }))} total ${stat}`.as((of, which) => statOf(which, of)),
    extreme,
    phrase`the amount of mana spent to cast ${definite}`.as((spell) => ({
      kind: 'manaSpent',
      on: spell,
      what: 'amount',
    })),
    phrase`${playersOwn} (life total|life)`.as((of) =>
      isSeveralPlayers(of) && !isPlaced(of) ? undefined : lifeOf(of),
    ),
    phrase`the difference between ${objectsOwn} power and (its)? toughness`.as((of) => ({
      kind: 'greater',
      of: [minus(statOf('power', of), statOf('toughness', of)), minus(statOf('toughness', of), statOf('power', of))],
    })),
    phrase`your devotion to ${oneOf<readonly ColorWord[]>(colors, lexicon({ '(that|the chosen) color': [CHOSEN] }))}`.as(
      (list) => ({ kind: 'devotion', colors: list }),
    ),
    phrase`the (total)? (amount of)? life ${oneOf(player, lexicon({ "you've": YOU }))} (has|have)? ${lexicon({ gained: 'gainLife', lost: 'loseLife' } as const)} this turn`.as(
      (subject, verb) => ({ kind: 'sumThisTurn', pattern: on(verb, { subject }) }),
    ),
    lexicon<Amount>({
      'the (life lost|damage dealt) this way': amountDoneBy('loseLife', 'damage'),
      'the damage prevented this way': PREVENTED,
      '(that much|that many|that damage)': THAT_MANY,
      'your speed': { kind: 'speed' },
      '(your|their) starting life total': { kind: 'startingLife' },
      'the result': amountDoneBy('roll'),
      'the amount of {e} paid this way': amountDoneBy('removeCounters'),
      'the difference': DIFFERENCE,
      'the amount of (life you gained|damage it dealt to that player)': THAT_MANY,
      '(that amount|that number)': THAT_MANY,
      'that result': amountDoneBy('roll'),
      'the (chosen|last chosen) number': { kind: 'chosenNumber' },
      'the amount of (life lost|damage dealt|life paid) this way': amountDoneBy('loseLife', 'damage', 'payLife'),
      '(the amount of excess damage|the excess damage|that excess damage) (dealt this way|dealt to that creature this way)?':
        { ...EXCESS, from: ['damage'] } as Amount,
    }),
    phrase`the ${lexicon({ '(highest|greatest)': 'greatest', lowest: 'least' } as const)} life total among ${lexicon({ '(all)? players': PLAYERS, '(your)? opponents': OPPONENTS })}`.as(
      (is, among) => ({ kind: 'amongPlayers', is, among, amount: lifeOf(AFFECTED) }),
    ),
    phrase`the greatest number of ${counted}`.as((of) => {
      const holder =
        of.kind === 'each'
          ? partsOf(of.filter).find((part) => 'players' in part && isSeveralPlayers(part.players))
          : undefined;
      if (of.kind !== 'each' || !holder || !('players' in holder)) return undefined;
      const own = partsOf(of.filter).map((part) => (part === holder ? { ...holder, players: AFFECTED } : part));
      return { kind: 'amongPlayers', is: 'greatest', among: holder.players, amount: count(...own) };
    }),
    phrase`the (total)? (amount of)? ${lexicon<Qualifiers>({ damage: {}, 'noncombat damage': { notHow: 'combat' } })} (already)? dealt to ${oneOf(player, definite)} (so far)? this turn`.as(
      (sort, subject) => ({ kind: 'sumThisTurn', pattern: on('damage', { subject }, sort) }),
    ),
  ),
);

/** A later sentence may say how an exact half is rounded. */
export const rounding: Phrase<'up' | 'down' | 'exact'> = lexicon({
  '(,)? rounded up': 'up',
  '(,)? rounded down': 'down',
} as const).or('exact');
export const factor: Phrase<number> = lexicon({ '(twice|double|two times)': 2, '(three times|triple)': 3 });

/** An amount that is worked out from the game. */
export const amount: Phrase<Amount> = partOfSpeech(() =>
  oneOf<Amount>(
    term,
    numeral,
    phrase`${factor} ${oneOf(term, numeral)}`.as(times),
    phrase`half ${oneOf(term, numeral)} ${rounding}`.as((of, round) => ({ kind: 'half', of, round })),
    phrase`${oneOf(term, numeral)} plus ${oneOf(term, numeral)}`.as(plus),
    phrase`${number} plus ${factor} ${term}`.as((base, by, of) => plus(base, times(by, of))),
    phrase`${oneOf(term, numeral)} minus ${oneOf(term, numeral)}`.as((from, less) => plus(from, times(-1, less))),
    phrase`${oneOf(term, numeral)} or ${term} , whichever is greater`.as((...of) => ({ kind: 'greater', of })),
    phrase`${term} as you (cast ~|activate this ability)`.as((of) => ({ kind: 'asAnnounced', amount: of })),
  ),
);

/** An amount before its noun: "two", "that many", "twice X". */
export const howMuch: Phrase<Amount> = partOfSpeech(() => {
  const plain = oneOf(numeral, lexicon<Amount>({ '(that many|that much|that amount of)': THAT_MANY }));
  return oneOf<Amount>(
    plain,
    lexicon({ '(a|an)': 1 }),
    phrase`${factor} ${plain}`.as(times),
    phrase`${plain} plus ${number}`.as(plus),
  );
});

/** Some of a thing, however the amount is worded: "two cards", "cards equal to its power", "a card for each Elf". */
export function measured<T>(thing: Phrase<T>): Phrase<readonly [Amount, T]> {
  return oneOf<readonly [Amount, T]>(
    phrase`${howMuch} ${thing} ${forEach.or(1)}`.as((count, what, each) => [
      each === 1 ? count : times(count, each),
      what,
    ]),
    phrase`half ${oneOf(numeral, lexicon({ 'that (many|much)': THAT_MANY }))} ${thing} ${rounding}`.as(
      (of, what, round) => [{ kind: 'half', of, round }, what],
    ),
    phrase`(a number of|an amount of)? ${thing} equal to ${amount}`.as((what, count) => [count, what]),
    phrase`that (many|much) ${thing} ${lexicon({ plus: 1, minus: -1 })} ${number}`.as((what, sign, more) => [
      plus(THAT_MANY, sign * more),
      what,
    ]),
  );
}

/** "Twice", "X times", "for each Elf", or else once. */
export const howOften: Phrase<Amount> = partOfSpeech(() =>
  oneOf<Amount>(
    lexicon({ twice: 2 }),
    phrase`${howMuch} times`.as((count) => count),
    phrase`(once)? ${forEach}`.as((count) => count),
    phrase`a number of times equal to ${amount}`.as((count) => count),
  ).or(1),
);
