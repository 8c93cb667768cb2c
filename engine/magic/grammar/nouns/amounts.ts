import { OPPONENTS, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase } from '../../../core/reader/phrases';
import { votesFor } from '../../language/actions';
import type { Action, Amount, Ref } from '../../language/dialect';
import { dies, enters, leaves, on } from '../../language/patterns';
import {
  AMOUNT_DONE,
  each,
  lifeOf,
  numberOf,
  PREVENTED,
  plus,
  type Stat,
  statOf,
  times,
  timesThisTurn,
  type Variety,
  YOURS,
} from '../../language/phrases';
import { isPlaced, placed, pronoun, THAT_MANY } from '../mentions';
import { anyOf } from '../recursion';
import { colors, counters, numeral, voteWord } from '../words';
import { stat } from './bounds';
import { noun, nounAfterEach, plurals } from './nouns';
import { player, playersOwn, playersWho } from './players';
import { definite, objectsOwn } from './pronouns';

const counted: Phrase<Ref> = partOfSpeech(() =>
  plurals.map(({ filter, located }) => (located ? each(filter) : undefined)),
);

const VARIETY = lexicon<Variety>({
  'card (type|types)': 'card type',
  'basic land (type|types)': 'basic land type',
  '(color|colors)': 'color',
  'different (mana value|mana values)': 'mana value',
  'different (power|powers)': 'power',
});

export const doneBy: Phrase<readonly Action['kind'][]> = lexicon({
  'destroyed this way': ['destroy'],
  'sacrificed this way': ['sacrifice'],
  'discarded this way': ['discard'],
  '(exiled|returned) this way': ['move'],
  'tapped this way': ['tap'],
  'milled this way': ['mill'],
  'revealed this way': ['reveal'],
  'dealt damage this way': ['damage'],
});

/** "A creature destroyed this way". */
export const doneTo: Phrase<Ref> = partOfSpeech(() =>
  phrase`${noun} ${doneBy}`.as(({ filter }, from) => ({
    kind: 'those',
    of: pronoun({ of: 'object', part: 'done', from }),
    filter,
  })),
);

const outcome = (...from: readonly Action['kind'][]): Amount => ({ ...AMOUNT_DONE, from }) as Amount;

/** What "the number of" and "for each" count. */
function countable(things: Phrase<Ref>): Phrase<Amount> {
  return oneOf<Amount>(
    things.map(numberOf),
    doneTo.map(numberOf),
    phrase`${counters} (on|among) ${anyOf}`.as((counter, of) => ({ kind: 'countersOn', counter, of })),
    phrase`(counter|counters) on ${anyOf}`.as((of) => ({ kind: 'countersOn', of })),
    phrase`${counters} ${player} (have|has)`.as((counter, of) => ({ kind: 'countersOn', counter, of })),
    phrase`${counters} removed this way`.map(() => outcome('removeCounters')),
    phrase`${VARIETY} among ${counted}`.as((what, of) => ({ kind: 'variety', what, of })),
    phrase`(card|cards) in ${playersOwn} library`.as((of) => ({ kind: 'librarySize', of })),
    phrase`${noun} that died this turn`.as(({ filter }) =>
      timesThisTurn(on('leave', { subject: each(filter) }, { from: 'battlefield', to: 'graveyard' })),
    ),
    phrase`${noun} that ${lexicon({ died: dies, entered: enters, 'left the battlefield': leaves })} under your control this turn`.as(
      ({ filter }, event) => timesThisTurn(event(each(filter, YOURS))),
    ),
    phrase`${noun} ${oneOf(lexicon<Ref>({ "you've": YOU }), placed(lexicon<Ref>({ "they've": pronoun({ of: 'player' }) })))} cast this turn`.as(
      ({ filter }, player) => timesThisTurn(on('cast', { subject: each(filter), player })),
    ),
    playersWho.map(numberOf),
    phrase`(color|colors) of mana spent to cast ${definite}`.as((spell) => ({
      kind: 'manaSpent',
      on: spell,
      what: 'colors',
    })),
    phrase`${voteWord} (vote|votes)`.as(votesFor),
    phrase`of ${objectsOwn} colors`.as((of) => statOf('number of colors', of)),
    lexicon<Amount>({
      '(opponent|opponents) (you have)?': numberOf(OPPONENTS),
      "(card|cards) you've drawn this turn": timesThisTurn(on('draw', { subject: YOU })),

      '(card|cards) drawn this way': outcome('draw'),
      '(time|times) (it|~) was kicked': { kind: 'timesPaid', cost: 'kicker' },
      "(time|times) you've cast (your|a) commander from the command zone this game": { kind: 'commanderCasts' },
      '1 (life lost|damage dealt) this way': outcome('loseLife', 'damage'),
      '1 damage prevented this way': PREVENTED,
    }),
  );
}

export const forEach: Phrase<Amount> = partOfSpeech(() => {
  const counts = countable(nounAfterEach.map((filter) => each(filter)));
  return oneOf(
    phrase`for each ${counts}`.as((count) => count),
    phrase`for each ${counts} and each ${counts}`.as(plus),
  );
});

export const extreme: Phrase<{ readonly kind: 'greatest' | 'least'; readonly stat: Stat; readonly of: Ref }> =
  partOfSpeech(() =>
    phrase`the ${lexicon({ '(greatest|highest)': 'greatest', '(least|lowest)': 'least' } as const)} ${stat} among ${oneOf(counted, doneTo)}`.as(
      (kind, which, of) => ({ kind, stat: which, of }),
    ),
  );

const term: Phrase<Amount> = partOfSpeech(() =>
  oneOf<Amount>(
    phrase`the (total)? number of ${countable(counted)}`.as((count) => count),
    phrase`${objectsOwn} ${stat}`.as((of, which) => statOf(which, of)),
    phrase`the ${stat} of ${definite}`.as(statOf),
    phrase`the total ${stat} of ${oneOf(counted, definite)}`.as(statOf),
    extreme,
    phrase`the amount of mana spent to cast ${definite}`.as((spell) => ({
      kind: 'manaSpent',
      on: spell,
      what: 'amount',
    })),
    phrase`${playersOwn} (life total|life)`.as((of) =>
      of.kind === 'opponents' && !isPlaced(of) ? undefined : lifeOf(of),
    ),
    phrase`your devotion to ${colors}`.as((list) => ({ kind: 'devotion', colors: list })),
    phrase`the (amount of)? life ${player} ${lexicon({ gained: 'gainLife', lost: 'loseLife' } as const)} this turn`.as(
      (subject, verb) => ({ kind: 'sumThisTurn', pattern: on(verb, { subject }) }),
    ),
    lexicon<Amount>({
      'the (life lost|damage dealt) this way': outcome('loseLife', 'damage'),
      'the damage prevented this way': PREVENTED,
      '(that much|that many|that damage)': THAT_MANY,
      'your speed': { kind: 'speed' },
      'your starting life total': { kind: 'startingLife' },
      'the result': outcome('roll'),
      'the amount of {e} paid this way': outcome('removeCounters'),
    }),
  ),
);

export const rounding: Phrase<'up' | 'down'> = lexicon({ '(,)? rounded up': 'up', '(,)? rounded down': 'down' });
export const factor: Phrase<number> = lexicon({ '(twice|double)': 2, '(three times|triple)': 3 });

/** An amount that is worked out from the game. */
export const amount: Phrase<Amount> = partOfSpeech(() =>
  oneOf<Amount>(
    term,
    numeral,
    phrase`${factor} ${oneOf(term, numeral)}`.as(times),
    phrase`half ${oneOf(term, numeral)} ${rounding}`.as((of, round) => ({ kind: 'half', of, round })),
    phrase`${oneOf(term, numeral)} plus ${oneOf(term, numeral)}`.as(plus),
    phrase`${oneOf(term, numeral)} minus ${oneOf(term, numeral)}`.as((from, less) => plus(from, times(-1, less))),
  ),
);

/** An amount before its noun: "two", "that many", "twice X". */
export const howMuch: Phrase<Amount> = partOfSpeech(() => {
  const plain = oneOf(numeral, lexicon<Amount>({ 'that (many|much)': THAT_MANY }));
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
    phrase`half ${numeral} ${thing} ${rounding}`.as((of, what, round) => [{ kind: 'half', of, round }, what]),
    phrase`(a number of|an amount of)? ${thing} equal to ${amount}`.as((what, count) => [count, what]),
    phrase`that (many|much) ${thing} ${lexicon({ plus: 1, minus: -1 })} ${number}`.as((what, sign, more) => [
      plus(THAT_MANY, sign * more),
      what,
    ]),
  );
}
