import { AFFECTED, OPPONENTS, PLAYERS, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase } from '../../../core/reader/phrases';
import { votesFor } from '../../language/actions';
import type { Action, Amount, Filter, Pattern, Ref } from '../../language/dialect';
import { dies, enters, leaves, on, type Qualifiers } from '../../language/patterns';
import {
  AMOUNT_DONE,
  all,
  atLeast,
  CHOSEN,
  type ColorWord,
  cardsIn,
  compare,
  count,
  creatures,
  EXCESS,
  each,
  happened,
  inZone,
  lifeOf,
  minus,
  not,
  numberOf,
  ofSubtype,
  ownedBy,
  PERMANENT_CARD,
  PREVENTED,
  partsOf,
  plus,
  related,
  type Stat,
  statOf,
  status,
  those,
  times,
  timesThisTurn,
  type Variety,
  varietyOf,
  YOURS,
  type Zone,
} from '../../language/phrases';
import { DIFFERENCE, isPlaced, isPronoun, isSeveralPlayers, placed, pronoun, type Sense, THAT_MANY } from '../mentions';
import { anyOf } from '../recursion';
import { color, colors, counters, numeral, voteWord } from '../words';
import { numericBound, stat } from './bounds';
import { countedNoun, noun, nounAfterEach, plurals } from './nouns';
import { player, playersOwn, playersWho } from './players';
import { definite, it, objectsOwn } from './pronouns';
import { targets } from './targets';

const counted: Phrase<Ref> = partOfSpeech(() =>
  plurals.map(({ filter, located }) => (located ? each(filter) : undefined)),
);

/** "Them", "those cards". */
const several: Phrase<Ref> = partOfSpeech(() =>
  definite.map((ref) => (isPronoun(ref) && ref.sense.plural ? ref : undefined)),
);

export const VARIETY: Phrase<Variety> = lexicon<Variety>({
  'card (type|types)': 'card type',
  'basic land (type|types)': 'basic land type',
  '(color|colors)': 'color',
  'different (mana value|mana values)': 'mana value',
  'different (power|powers)': 'power',
  'creature (type|types)': 'creature type',
  'permanent (type|types)': 'permanent type',
  '(different)? (kind|kinds) of (counter|counters)': 'kind of counter',
  'different (name|names)': 'name',
  'mana values': 'mana value',
  'different colors': 'color',
});

/** 700.8. */
export const PARTY: Amount = {
  kind: 'oneOfEach',
  of: creatures(YOURS),
  sorts: ['Cleric', 'Rogue', 'Warrior', 'Wizard'].map(ofSubtype),
};

/** 700.11. */
export const DESCENDING: Pattern = on('arrive', { subject: each(PERMANENT_CARD, ownedBy(YOU)) }, { to: 'graveyard' });

type Outcome = Pick<Sense, 'to'> & {
  readonly isYours?: boolean;
  readonly from: Action['kind'][];
  readonly origin?: Zone;
};

/** The kinds of instruction that "… this way" can mean, and where that must have left an object. */
export const doneBy: Phrase<Outcome> = phrase`${lexicon<Outcome>({
  destroyed: { from: ['destroy'] },
  sacrificed: { from: ['sacrifice'] },
  discarded: { from: ['discard'] },
  returned: { from: ['move'] },
  exiled: { from: ['move'], to: 'exile' },
  'exiled from their hand': { from: ['move'], to: 'exile', origin: 'hand' },
  '(put onto|returned to) the battlefield': { from: ['move'], to: 'battlefield' },
  "(put into|returned to) (their|its owner's) hand": { from: ['move'], to: 'hand' },
  '(put into|returned to) your hand': { from: ['move'], to: 'hand', isYours: true },
  'put into (your graveyard|their graveyard|a graveyard|graveyards)': {
    from: ['destroy', 'mill', 'sacrifice', 'move'],
    to: 'graveyard',
  },
  tapped: { from: ['tap'] },
  untapped: { from: ['untap'] },
  countered: { from: ['counter'] },
  milled: { from: ['mill'] },
  revealed: { from: ['reveal'] },
  'dealt damage': { from: ['damage'] },
})} this way`.as((how) => how);

/** Those of a sort that the last instruction, which must be of this kind, acted on. */
export const doneThus = (sort: Filter, { from, to, origin, isYours }: Outcome): Ref =>
  those(
    pronoun({ of: 'object', part: 'done', from, to }),
    sort,
    ...(origin ? [inZone(origin)] : []),
    ...(isYours ? [ownedBy(YOU)] : []),
    ...(to ? [{ kind: 'nowIn', zone: to } as const] : []),
  );

/** "A creature destroyed this way". */
export const doneTo: Phrase<Ref> = partOfSpeech(() =>
  phrase`${noun} (that was|that were)? ${doneBy}`.as(({ filter }, how) => doneThus(filter, how)),
);

const outcome = (...from: readonly Action['kind'][]): Amount => ({ ...AMOUNT_DONE, from }) as Amount;

/** What "the number of" and "for each" count. */
function countable(things: Phrase<Ref>): Phrase<Amount> {
  return oneOf<Amount>(
    things.map(numberOf),
    doneTo.map(numberOf),
    phrase`${counters} (on|among) ${anyOf}`.as((counter, of) => ({ kind: 'countersOn', counter, of })),
    phrase`(counter|counters) (on|among) ${anyOf}`.as((of) => ({ kind: 'countersOn', of })),
    phrase`${counters} ${player} (have|has)`.as((counter, of) => ({ kind: 'countersOn', counter, of })),
    phrase`${oneOf<unknown>(counters, phrase`(counter|counters)`)} removed (this way)?`.map(() =>
      outcome('removeCounters'),
    ),
    phrase`${VARIETY} among ${oneOf(counted, doneTo, several)}`.as((what, of) => ({ kind: 'variety', what, of })),
    phrase`(card|cards) in ${playersOwn} library`.as((of) => ({ kind: 'librarySize', of })),
    phrase`${countedNoun} that died this turn`.as(({ filter }) =>
      timesThisTurn(on('leave', { subject: each(filter) }, { from: 'battlefield', to: 'graveyard' })),
    ),
    phrase`${countedNoun} that ${lexicon({ died: dies, entered: enters, 'left the battlefield': leaves })} under your control this turn`.as(
      ({ filter }, event) => timesThisTurn(event(each(filter, YOURS))),
    ),
    phrase`${countedNoun} ${oneOf(lexicon<Ref>({ "you've": YOU }), placed(lexicon<Ref>({ "they've": pronoun({ of: 'player' }) })))} cast this turn`.as(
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
      '(creature|creatures) in your party': PARTY,
      '(time|times) you descended this turn': timesThisTurn(DESCENDING),
      '(time|times) (he|she) was kicked': { kind: 'timesPaid', cost: 'kicker' },

      '(player|players) (in the game)?': numberOf(PLAYERS),
      '{e} paid this way': outcome('removeCounters'),
      '(time|times) (~|it) has mutated': { kind: 'mutations' },
      '(card|cards) you put on top of your library': outcome('surveil'),
      '1 (life you gained|life you lost|damage dealt to them|damage dealt to you)': THAT_MANY,
      '(card|cards) (they drew|you drew) this way': outcome('draw'),
      '(player|players) being attacked': numberOf({
        kind: 'playersWho',
        among: PLAYERS,
        condition: atLeast(1, creatures(related('attacking', AFFECTED))),
      }),
    }),
    phrase`${countedNoun} you attacked with this turn`.as(({ filter }) =>
      timesThisTurn(on('attack', { player: YOU, agent: each(filter) })),
    ),
    phrase`${countedNoun} you created this turn`.as(({ filter }) =>
      timesThisTurn(enters(each(filter, ownedBy(YOU), not(status('copy of a spell'))))),
    ),
    phrase`supertype , card type , and subtype ${definite} has`.as((of) => varietyOf('type of any kind', of)),
    phrase`differently named ${counted}`.as((of) => varietyOf('name', of)),
    phrase`(kind|kinds) of (counter|counters) on ${definite}`.as((of) => varietyOf('kind of counter', of)),
    phrase`${color} mana (symbol|symbols) in ${oneOf(phrase`${objectsOwn} mana cost`, phrase`the mana costs of ${counted}`)}`.as(
      (which, [of]) => ({ kind: 'manaSymbols', color: which, of }),
    ),
    phrase`(color|colors) ${definite} (is|was)`.as((of) => statOf('number of colors', of)),
    phrase`${countedNoun} ${lexicon({ "you've (cycled or)? discarded": 'discard', "you've sacrificed": 'sacrifice' } as const)} this turn`.as(
      ({ filter }, how) => timesThisTurn(on('leave', { player: YOU, subject: each(filter) }, { how })),
    ),
    phrase`${countedNoun} (that was|that were)? put into ${lexicon({ 'your graveyard': ownedBy(YOU), '(a graveyard|graveyards)': all() })} from the battlefield this turn`.as(
      ({ filter }, whose) => timesThisTurn(dies(each(filter, whose))),
    ),
    phrase`${countedNoun} you had enter under your control this turn`.as(({ filter }) =>
      timesThisTurn(enters(each(filter, YOURS))),
    ),
    phrase`${countedNoun} cast this turn`.as(({ filter }) => timesThisTurn(on('cast', { subject: each(filter) }))),
    phrase`1 life ${player} (has|have)? ${lexicon({ gained: 'gainLife', lost: 'loseLife' } as const)} this turn`.as(
      (subject, verb) => ({ kind: 'sumThisTurn', pattern: on(verb, { subject }) }),
    ),
    phrase`${countedNoun} ${player} (has|have) cast this turn`.as(({ filter }, player) =>
      player.kind === 'you' || isPronoun(player)
        ? undefined
        : timesThisTurn(on('cast', { subject: each(filter), player })),
    ),
    phrase`(card|cards) ${player} (has|have)? (drawn|drew) this turn`.as((subject) =>
      timesThisTurn(on('draw', { subject })),
    ),
    phrase`(card|cards) ${player} (has|have)? discarded this turn`.as((player) =>
      timesThisTurn(on('leave', { player }, { how: 'discard' })),
    ),
    phrase`${countedNoun} sacrificed this turn`.as(({ filter }) =>
      timesThisTurn(on('leave', { subject: each(filter) }, { how: 'sacrifice' })),
    ),
    phrase`mana spent to cast ${definite}`.as((spell) => ({ kind: 'manaSpent', on: spell, what: 'amount' })),
    phrase`(opponent|opponents) ${lexicon({ "you're attacking": atLeast(1, creatures(YOURS, related('attacking', AFFECTED))), 'you attacked this turn': happened(on('attack', { player: YOU, subject: AFFECTED })) })}`.as(
      (condition) => numberOf({ kind: 'playersWho', among: OPPONENTS, condition }),
    ),
    phrase`(graveyard|graveyards) with ${numericBound} cards in (it|them)`.as(({ is, than }) =>
      numberOf({
        kind: 'playersWho',
        among: PLAYERS,
        condition: compare(numberOf(cardsIn('graveyard', ownedBy(AFFECTED))), is, than),
      }),
    ),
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
      'the (life lost|damage dealt) this way': outcome('loseLife', 'damage'),
      'the damage prevented this way': PREVENTED,
      '(that much|that many|that damage)': THAT_MANY,
      'your speed': { kind: 'speed' },
      '(your|their) starting life total': { kind: 'startingLife' },
      'the result': outcome('roll'),
      'the amount of {e} paid this way': outcome('removeCounters'),
      'the difference': DIFFERENCE,
      'the amount of (life you gained|damage it dealt to that player)': THAT_MANY,
      '(that amount|that number)': THAT_MANY,
      'that result': outcome('roll'),
      'the (chosen|last chosen) number': { kind: 'chosenNumber' },
      'the amount of (life lost|damage dealt|life paid) this way': outcome('loseLife', 'damage', 'payLife'),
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
    phrase`the total (amount of)? life lost by ${player} this turn`.as((subject) => ({
      kind: 'sumThisTurn',
      pattern: on('loseLife', { subject }),
    })),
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
