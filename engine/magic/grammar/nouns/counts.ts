import { AFFECTED, OPPONENTS, PLAYERS, YOU } from '../../../core/language/builders';
import { canonical } from '../../../core/language/tree';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import type { Amount, Pattern, Ref } from '../../language/dialect';
import { votesFor } from '../../language/instructions';
import { dies, enters, leaves, on, performs } from '../../language/patterns';
import {
  all,
  atLeast,
  cardsIn,
  compare,
  creatures,
  each,
  happened,
  IN_PLAY,
  not,
  numberOf,
  ofSubtype,
  ownedBy,
  PERMANENT_CARD,
  PREVENTED,
  partsOf,
  plus,
  related,
  statOf,
  status,
  timesThisTurn,
  type Variety,
  varietyOf,
  YOURS,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import { isPronoun, placed, pronoun, THAT_MANY } from '../mentions';
import { anyOf } from '../recursion';
import { color, counters, voteWord } from '../words';
import { numericBound } from './bounds';
import { countedNoun, nounAfterEach, plurals } from './nouns';
import { player, playersOwn, playersWho } from './players';
import { definite, objectsOwn } from './pronouns';
import { amountDoneBy, doneTo } from './this-way';

/** What can be counted: "the number of Elves you control", "for each card drawn this way". */

export const counted: Phrase<Ref> = partOfSpeech(() =>
  plurals.map(({ filter, located }) => (located ? each(filter) : undefined)),
);

/** "Them", "those cards". */
export const several: Phrase<Ref> = partOfSpeech(() =>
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

/** What convoked, crewed or attacked is counted even once it has gone, unless the words also say how it is now. */
function numberEver(ref: Ref): Amount {
  if (mentions(ref, 'asSpell')) return timesThisTurn(on('tap', { agent: { kind: 'asSpell' } }));
  const parts = ref.kind === 'each' ? partsOf(ref.filter) : [];
  const [deed, ...others] = parts.filter((part) => canonical(part) !== canonical(IN_PLAY) && part.kind !== 'type');
  if (deed?.kind !== 'involved' || deed.isThisCombat || others.length > 0) return numberOf(ref);
  const { verb, doing = verb } = deed.pattern.what;
  if (!['attack', 'crew', 'saddle'].includes(doing)) return numberOf(ref);
  return timesThisTurn({ ...deed.pattern, [deed.role]: each(...parts.filter((part) => part !== deed)) });
}

/** What "the number of" and "for each" count. */
export function countable(things: Phrase<Ref>): Phrase<Amount> {
  return oneOf<Amount>(
    things.map(numberEver),
    doneTo.map(numberOf),
    phrase`${counters} (on|among) ${anyOf}`.as((counter, of) => ({ kind: 'countersOn', counter, of })),
    phrase`(counter|counters) (on|among) ${anyOf}`.as((of) => ({ kind: 'countersOn', of })),
    phrase`${counters} ${player} (have|has)`.as((counter, of) => ({ kind: 'countersOn', counter, of })),
    phrase`${oneOf<unknown>(counters, phrase`(counter|counters)`)} removed (this way)?`.map(() =>
      amountDoneBy('removeCounters'),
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

      '(card|cards) drawn this way': amountDoneBy('draw'),
      '(time|times) (it|~) was kicked': { kind: 'timesPaid', cost: 'kicker' },
      "(time|times) you've cast (your|a) commander from the command zone this game": { kind: 'commanderCasts' },
      '1 (life lost|damage dealt) this way': amountDoneBy('loseLife', 'damage'),
      '1 damage prevented this way': PREVENTED,
      '(creature|creatures) in your party': PARTY,
      '(time|times) you descended this turn': timesThisTurn(DESCENDING),
      '(time|times) (he|she) was kicked': { kind: 'timesPaid', cost: 'kicker' },

      '(player|players) (in the game)?': numberOf(PLAYERS),
      '{e} paid this way': amountDoneBy('removeCounters'),
      '(time|times) (~|it) has mutated': { kind: 'mutations' },

      '1 (life you gained|life you lost|damage dealt to them|damage dealt to you)': THAT_MANY,
      '(card|cards) (they drew|you drew) this way': amountDoneBy('draw'),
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
    phrase`${countedNoun} ${lexicon({ "you've": { player: YOU } }).or({})} cast before ${definite} this turn`.as(
      ({ filter }, by, of) => ({ kind: 'spellsBefore', of, pattern: on('cast', { subject: each(filter), ...by }) }),
    ),
    phrase`of the chosen colors ${definite} is`.as((of) => ({ kind: 'chosenColors', of })),
    phrase`${countedNoun} you've visited this turn`.as(({ filter }) =>
      timesThisTurn(performs('visit', YOU, each(filter))),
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
