import { AFFECTED, OPPONENTS, PLAYERS, SELF, YOU } from '../../core/language/builders';
import { mentions } from '../../core/language/tree';
import { oneOf, type Phrase, rule } from '../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../core/reader/phrases';
import type { Amount, Condition, Filter, Ref } from '../language/dialect';
import { KEYWORDS } from '../language/keywords';
import { on } from '../language/patterns';
import {
  all,
  and,
  any,
  atLeast,
  compare,
  controlledBy,
  countersOn,
  DID,
  each,
  fitting,
  handOf,
  having,
  IN_PLAY,
  inZone,
  lifeOf,
  not,
  numberOf,
  or,
  paid,
  plus,
  statOf,
  status,
  timesThisTurn,
  untrue,
  YOUR_TURN,
} from '../language/phrases';
import { adjectiveChoice, worn } from './adjectives';
import { amount, doneBy } from './amounts';
import { pastEvent } from './events';
import { keywordName } from './keywords';
import { isPlaced, isSeveralPlayers, pronoun, saidOf, saying, speaksOf, substitute, THAT_MANY, WHO } from './mentions';
import { type Noun, noun, singular, sortOf } from './nouns';
import { type Bound, comparison, numericBound, place } from './qualifiers';
import { another, anyPlayer, definite, objects } from './references';
import { counters, mana } from './words';

/** How many there must be: "a", "no", "two or more". */
export const threshold: Phrase<Bound> = rule(() =>
  oneOf<Bound>(
    lexicon<Bound>({ '(a|an|any)': { is: '>=', than: 1 }, no: { is: '=', than: 0 } }),
    numericBound.map((limit) => (limit.is === '=' ? undefined : limit)),
    phrase`exactly ${number}`.as((than) => ({ is: '=', than })),
    phrase`(at least)? ${number}`.as((than) => ({ is: '>=', than })),
    phrase`(fewer|less) than ${number}`.as((than) => ({ is: '<', than })),
    phrase`more than ${number}`.as((than) => ({ is: '>', than })),
  ),
);

const meets = (value: Amount, { is, than }: Bound): Condition => compare(value, is, than);

const some: Phrase<readonly [Bound, Noun]> = rule(() =>
  oneOf<readonly [Bound, Noun]>(
    phrase`${threshold} ${noun}`,
    phrase`${another} ${singular}`.as((other, one) => [
      { is: '>=', than: 1 },
      { ...one, filter: all(one.filter, other) },
    ]),
  ),
);

const controls: Phrase<Condition> = rule(() =>
  some.map(([limit, { filter, located }]) =>
    located ? meets(numberOf(each(filter, controlledBy(WHO))), limit) : undefined,
  ),
);
const MORE = lexicon({ more: '>', '(fewer|less)': '<' } as const);
const handSize = (of: Ref): Amount => numberOf(handOf(of));

/** Compares with one player, with some opponent, or with each of them. */
function against(measure: (of: Ref) => Amount, is: '<' | '>', rival: Ref): Condition {
  if (!isSeveralPlayers(rival)) return compare(measure(WHO), is, measure(rival));
  const holdsFor = compare(measure(WHO), is, measure(AFFECTED));
  const among = rival.kind === 'opponents' ? OPPONENTS : PLAYERS;
  return isPlaced(rival)
    ? untrue({ kind: 'someone', among, condition: untrue(holdsFor) })
    : { kind: 'someone', among, condition: holdsFor };
}

const ofPlayer: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`(control|controls) ${oneOrMore(controls, 'and')}`.as((list) => and(...list)),
    phrase`(control|controls) ${controls} or ${controls}`.as(or),
    phrase`(don't|doesn't) control ${controls}`.as(untrue),
    phrase`(control|controls) ${definite}`.as((ref) =>
      atLeast(1, each(IN_PLAY, { kind: 'is', ref }, controlledBy(WHO))),
    ),
    phrase`(control|controls) ${MORE} ${noun} than ${anyPlayer}`.as((is, { filter }, rival) =>
      against((of) => numberOf(each(filter, controlledBy(of))), is, rival),
    ),
    phrase`(have|has) ${MORE} life than ${anyPlayer}`.as((is, rival) => against(lifeOf, is, rival)),
    phrase`(have|has) ${MORE} cards in hand than ${anyPlayer}`.as((is, rival) => against(handSize, is, rival)),
    phrase`(have|has) ${threshold} life`.as((limit) => meets(lifeOf(WHO), limit)),
    phrase`(have|has) ${threshold} (card|cards) in (your|their)? hand`.as((limit) => meets(handSize(WHO), limit)),
    phrase`(have|has) ${some}`.as(([limit, { filter, located }]) =>
      located && !speaksOf(filter, 'battlefield') ? meets(numberOf(each(filter)), limit) : undefined,
    ),
    phrase`(have|has) ${threshold} ${counters}`.as((limit, kind) => meets(countersOn(WHO, kind), limit)),
    phrase`(have|has)? ${lexicon({ gained: 'gainLife', lost: 'loseLife' } as const)} ${threshold} life this turn`.as(
      (verb, limit) => meets({ kind: 'sumThisTurn', pattern: on(verb, { subject: WHO }) }, limit),
    ),
  ),
);

function aboutPlayer(who: Ref, condition: Condition): Condition | undefined {
  // Only "you" can be compared with "each other player", who are then the opponents.
  if (who.kind !== 'you' && mentions(condition, 'someone')) return undefined;
  if (!isSeveralPlayers(who) || saidOf(who).together) return substitute(condition, WHO, who);
  if (isPlaced(who)) return undefined;
  return { kind: 'someone', among: who, condition: substitute(condition, WHO, AFFECTED) };
}

/** What can be said of an object after "is". */
export const quality: Phrase<Filter> = rule(() =>
  oneOf<Filter>(
    adjectiveChoice,
    worn,
    lexicon<Filter>({
      'enchanted or equipped': any(
        ...['Aura', 'Equipment'].map(
          (subtype): Filter => ({ kind: 'related', how: 'bearing', ref: each({ kind: 'subtype', subtype }) }),
        ),
      ),
      'on the battlefield': IN_PLAY,
    }),
    oneOrMore(phrase`(a|an) ${singular}`.as(sortOf), 'or').map((list) => any(...list)),
    phrase`attached to (a|an) ${singular}`.as(({ filter }) => ({ kind: 'attachedTo', ref: each(filter) })),
  ),
);

const COSTS = lexicon(
  Object.fromEntries(
    Object.keys(KEYWORDS.costed)
      .filter((name) => name !== 'madness')
      .map((name) => [name, name]),
  ),
);
const subject = rule(() => objects.map((ref) => (['each', 'chosen', 'both'].includes(ref.kind) ? undefined : ref)));
const IS = lexicon({ "(is|'s|was|are|remains)": true, "(isn't|'s not|is not|wasn't|aren't)": false });

const ofObject: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`${subject} ${IS} ${quality}`.as((ref, is, filter) => {
      // An object that has left is not on the battlefield, whatever it last was.
      if (filter === IN_PLAY) return compare(numberOf(each(IN_PLAY, { kind: 'is', ref })), is ? '>=' : '<', 1);
      return fitting(ref, is ? filter : not(filter));
    }),
    phrase`${subject} (has|had) ${keywordName}`.as((ref, name) => fitting(ref, having(name))),
    phrase`${subject} doesn't have ${keywordName}`.as((ref, name) => fitting(ref, not(having(name)))),
    phrase`${subject} (has|had) ${threshold} ${counters} on it`.as((ref, limit, kind) =>
      meets(countersOn(ref, kind), limit),
    ),
    phrase`${subject} (has|had) ${threshold.or<Bound>({ is: '>=', than: 1 })} (counter|counters) on it`.as(
      (of, limit) => meets({ kind: 'countersOn', of }, limit),
    ),
    phrase`${subject} (has|had) ${lexicon({ power: 'power', toughness: 'toughness', 'mana value': 'mana value' } as const)} ${comparison}`.as(
      (ref, stat, limit) => meets(statOf(stat, ref), limit),
    ),
    phrase`you didn't cast ${definite} from your hand`.as((ref) =>
      fitting(ref, not({ kind: 'wasCast', from: 'hand' })),
    ),
    phrase`${subject} ${IS} cast`.as((ref, is) => fitting(ref, is ? { kind: 'wasCast' } : not({ kind: 'wasCast' }))),
    phrase`you cast ${definite} ${lexicon({ 'from your hand': 'hand' } as const).or(null)}`.as((ref, from) =>
      fitting(ref, { kind: 'wasCast', ...(from && { from }) }),
    ),
    phrase`${definite} was cast from ${lexicon({ '(a|your) graveyard': 'graveyard', exile: 'exile', 'your hand': 'hand' } as const)}`.as(
      (ref, from) => fitting(ref, { kind: 'wasCast', from }),
    ),
    phrase`(its|~'s) ${COSTS} cost was paid`.as(paid),
    phrase`${definite} targets (a|an) ${singular}`.as((ref, { filter }) =>
      fitting(ref, { kind: 'related', how: 'targeting', ref: each(filter) }),
    ),
    lexicon<Condition>({
      '~ is in your graveyard': atLeast(
        1,
        each(inZone('graveyard'), { kind: 'is', ref: saying(SELF, { zone: 'graveyard' }) }),
      ),
      '~ escaped': paid('escape'),
    }),
  ),
);

const simple: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`${anyPlayer} ${ofPlayer}`.as(aboutPlayer),
    ofObject,
    phrase`there (is|are|'s) ${some}`.as(([limit, { filter, located }]) =>
      located ? meets(numberOf(each(filter)), limit) : undefined,
    ),
    phrase`${some} (is|are) in ${place}`.as(([limit, { filter, located }], where) =>
      located ? undefined : meets(numberOf(each(where, filter)), limit),
    ),
    phrase`${some} (is|are) ${lexicon<Filter>({ 'on the battlefield': all(), attacking: status('attacking') })}`.as(
      ([limit, { filter, located }], state) => (located ? meets(numberOf(each(filter, state)), limit) : undefined),
    ),
    phrase`there (is|are) ${threshold} ${counters} on ${definite}`.as((limit, kind, ref) =>
      meets(countersOn(ref, kind), limit),
    ),
    phrase`there are ${threshold} ${lexicon({ 'card types': 'card type', 'basic land types': 'basic land type', 'mana values': 'mana value' } as const)} among ${noun}`.as(
      (limit, what, { filter }) => meets({ kind: 'variety', what, of: each(filter) }, limit),
    ),
    phrase`${noun} have total power ${numericBound}`.as(({ filter }, limit) =>
      meets(statOf('power', each(filter)), limit),
    ),
    phrase`${amount} (is|was) ${comparison}`.as(meets),
    phrase`${some} (is|was|are|were) ${doneBy}`.as(([limit, { filter }], from) =>
      meets(numberOf({ kind: 'those', of: pronoun({ of: 'object', part: 'done', from }), filter }), limit),
    ),
    phrase`${pastEvent} this turn`.as(({ patterns, least, negated }) => {
      const [first, ...rest] = patterns.map(timesThisTurn);
      return compare(rest.reduce(plus, first ?? 0), negated ? '<' : '>=', least);
    }),
    phrase`${mana} was spent to cast (it|~)`.as((symbols) =>
      compare({ kind: 'asked', about: `times that ${symbols} was among the mana spent`, most: 1 }, '>=', 1),
    ),
    lexicon<Condition>({
      "(it's|it is) your turn": YOUR_TURN,
      "(it's not|it isn't) your turn": untrue(YOUR_TURN),
      "it's an opponent's turn": untrue(YOUR_TURN),
      "it's your main phase": and(YOUR_TURN, { kind: 'during', steps: ['first main', 'second main'] }),
      'damage is prevented this way': compare(THAT_MANY, '>', 0),
      'you have two or more opponents': atLeast(2, OPPONENTS),
      "it's day": { kind: 'daytime', is: 'day' },
      "it's night": { kind: 'daytime', is: 'night' },
      "you have the city's blessing": { kind: 'blessed' },
      "(you're|you are) the monarch": { kind: 'among', ref: YOU, in: { kind: 'monarch' } },
      'no spells were cast last turn': { kind: 'lastTurn', is: '=', than: 0 },
      'a player cast two or more spells last turn': { kind: 'lastTurn', is: '>=', than: 2 },
      'your library has no cards in it': compare({ kind: 'librarySize', of: YOU }, '=', 0),
    }),
  ),
);

export const condition: Phrase<Condition> = rule(() =>
  oneOf(simple, phrase`${simple} and ${simple}`.as(and), phrase`${simple} or (if)? ${simple}`.as(or)),
);

/** Whether the instruction before was carried out. */
export const outcome: Phrase<Condition> = lexicon({
  '(you|they) do': DID,
  '(that player|the player) does': DID,
  'you win the flip': DID,
  "(you|they) (don't|can't)": untrue(DID),
  "(that player|the player) (doesn't|can't)": untrue(DID),
  'you lose the flip': untrue(DID),
});

const UPKEEP: Condition = { kind: 'during', steps: ['upkeep'] };
const BEFORE_ATTACKS: Condition = { kind: 'during', steps: ['upkeep', 'draw', 'first main', 'beginning of combat'] };
const COMBAT: Condition = {
  kind: 'during',
  steps: [
    'beginning of combat',
    'declare attackers',
    'declare blockers',
    'first-strike damage',
    'combat damage',
    'end of combat',
  ],
};

/** A stretch of the turn. */
export const period: Phrase<Condition> = lexicon<Condition>({
  'during your turn': YOUR_TURN,
  "during (an opponent's turn|each opponent's turn|turns other than yours)": untrue(YOUR_TURN),
  'during your upkeep': and(YOUR_TURN, UPKEEP),
  'during any upkeep step': UPKEEP,
  'during your turn , before attackers are declared': and(YOUR_TURN, BEFORE_ATTACKS),
  'during combat': COMBAT,
  'during the declare attackers step': { kind: 'during', steps: ['declare attackers'] },
  'during the declare blockers step': { kind: 'during', steps: ['declare blockers'] },
});
