import { AFFECTED, AGENT, OPPONENTS, OTHER, PLAYERS, SELF, YOU } from '../../../core/language/builders';
import { canonical, rewrite } from '../../../core/language/tree';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, ordinal, phrase } from '../../../core/reader/phrases';
import { DUNGEONS } from '../../keywords/dungeons';
import type { Action, Amount, Condition, Filter, Ref } from '../../language/dialect';
import { leadOf } from '../../language/instructions';
import { attacks, beginning, on } from '../../language/patterns';
import {
  all,
  and,
  atLeast,
  CREATURE,
  cardsIn,
  castPaying,
  compare,
  count,
  DID,
  EXCESS,
  each,
  fitting,
  happened,
  having,
  inZone,
  is,
  librarySize,
  lifeOf,
  MAX_SPEED,
  marked,
  not,
  numberOf,
  ofColor,
  or,
  ownedBy,
  PREVENTED,
  paid,
  permanents,
  plus,
  RESOLUTIONS,
  related,
  SEARCHED_LIBRARY,
  statOf,
  status,
  those,
  timesThisTurn,
  untrue,
  varietyOf,
  withCounter,
  withStat,
  YOUR_TURN,
  YOURS,
  type Zone,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import { COLORS, type Color } from '../../printed';
import { pastEvent } from '../events/happenings';
import { damageSort } from '../events/parts';
import { keywordName } from '../keywords';
import { isSeveralPlayers, placed, pronoun, saidOf, saying, withSubject } from '../mentions';
import { amount } from '../nouns/amounts';
import { type Bound, numericBound, stat } from '../nouns/bounds';
import { VARIETY } from '../nouns/counts';
import { noun, singular, sortOf } from '../nouns/nouns';
import { group } from '../nouns/objects';
import { place } from '../nouns/places';
import { anyPlayer, player, playersOwn } from '../nouns/players';
import { definite, objectsOwn } from '../nouns/pronouns';
import { comparison, QUALITY } from '../nouns/qualifiers';
import { DIED, doneBy, doneThus } from '../nouns/this-way';
import { anyOf } from '../recursion';
import { destination } from '../verbs/destinations';
import { color, counters, mana, manaTypes, voteWord } from '../words';
import { ofObject } from './objects';
import { earlyTurns, period } from './periods';
import { aboutPlayer, lifeChanged, ofPlayer } from './players';
import { meets, some, threshold } from './thresholds';

/** What can follow "if", "unless" or "as long as". */

const DID_TO = lexicon<{ from: Action['kind'][]; to?: Zone }>({
  '(put|return|returned)': { from: ['move'] },
  '(exile|exiled)': { from: ['move'], to: 'exile' },
  '(discard|discarded)': { from: ['discard'] },
  '(sacrifice|sacrificed)': { from: ['sacrifice'] },
});

const HARMED = saying<Ref>(
  {
    kind: 'playersWho',
    among: PLAYERS,
    condition: { kind: 'among', ref: AFFECTED, in: pronoun({ of: 'object', part: 'done', from: ['damage'] }) },
  },
  { plural: false },
);

const attackers: Phrase<readonly [Bound, Ref]> = partOfSpeech(() =>
  oneOf<readonly [Bound, Ref]>(
    definite.map((ref) => [{ is: '>=', than: 1 }, ref]),
    some.map(([limit, { filter }]) => [limit, each(filter)]),
  ),
);

const simple: Phrase<Condition> = partOfSpeech(() =>
  oneOf<Condition>(
    phrase`${anyPlayer} ${ofPlayer}`.as(aboutPlayer),
    ofObject,
    phrase`there (is|are|'s) ${some}`.as(([limit, { filter, located }]) =>
      located ? meets(numberOf(each(filter)), limit) : undefined,
    ),
    phrase`there (is|'s) (a|an) ${singular} and (a|an) ${singular} in ${place}`.as((first, second, where) =>
      first.located || second.located
        ? undefined
        : and(...[first, second].map(({ filter }) => atLeast(1, each(where, filter)))),
    ),
    phrase`${placed(lexicon({ 'a player': HARMED }))} is dealt damage this way`.as((player) => atLeast(1, player)),
    phrase`you've ${lifeChanged}`.as((test) => withSubject(test, YOU)),
    phrase`you ${lexicon({ "(didn't|don't)": untrue }).or((test: Condition) => test)} ${DID_TO} ${some} ${destination.or(null)} this way`.as(
      (sense, how, [limit, { filter, located }], where) => {
        const isMove = how.from.includes('move');
        const sort = all(located ? sortOf({ filter }) : filter, ...(isMove ? [] : [YOURS]));
        return isMove || !where
          ? sense(meets(numberOf(doneThus(sort, { ...how, ...(where && { to: where.to }) })), limit))
          : undefined;
      },
    ),
    phrase`you both own and control ~ and ${placed(phrase`(a|an) ${singular}`.as(({ filter }) => each(filter, YOURS, ownedBy(YOU))))}`.as(
      (partners) => and(atLeast(1, permanents(is(SELF), YOURS, ownedBy(YOU))), atLeast(1, partners)),
    ),
    phrase`${lexicon({ "(you've|you have)": true, "you haven't": false })} completed ${lexicon<{ dungeon?: string }>({ 'a dungeon': {}, ...Object.fromEntries(Object.keys(DUNGEONS).map((dungeon) => [dungeon, { dungeon }])) })}`.as(
      (isSo, which) => (isSo ? { kind: 'completed', ...which } : untrue({ kind: 'completed', ...which })),
    ),
    phrase`(a|an) ${singular} was beheld`.map(() => paid('additional')),
    phrase`you revealed (a|an) ${singular} or controlled ${some} as you cast ~`.as((_, [limit, { filter }]) =>
      or(paid('additional'), { kind: 'whenAnnounced', condition: meets(count(filter, YOURS), limit) }),
    ),
    phrase`two cards that share ${QUALITY} were ${doneBy}`.as((quality, how) =>
      and(atLeast(2, doneThus(all(), how)), compare({ kind: 'inCommon', quality, of: doneThus(all(), how) }, '>=', 1)),
    ),
    phrase`the ring has tempted you ${number} or more times this game`.as((least) =>
      compare({ kind: 'temptations' }, '>=', least),
    ),
    phrase`${number} or more ${damageSort} (was|has been) dealt to ${oneOf(definite, lexicon({ you: YOU }))} this turn`.as(
      (least, sort, subject) => compare({ kind: 'sumThisTurn', pattern: on('damage', { subject }, sort) }, '>=', least),
    ),
    phrase`(this is|it's) the ${ordinal} time (this ability has resolved this turn)?`.as((n) =>
      compare(RESOLUTIONS, '=', n),
    ),
    phrase`${some} (has|have) ${keywordName}`.as(([limit, { filter, located }], name) =>
      located ? meets(count(filter, having(name)), limit) : undefined,
    ),
    phrase`${some} (is|are) in ${place}`.as(([limit, { filter, located }], where) =>
      located ? undefined : meets(numberOf(each(where, filter)), limit),
    ),
    phrase`${some} (is|are) ${lexicon<Filter>({ 'on the battlefield': all(), attacking: status('attacking') })}`.as(
      ([limit, { filter, located }], state) => (located ? meets(numberOf(each(filter, state)), limit) : undefined),
    ),
    phrase`there (is|are) ${threshold} ${oneOf<string | null>(counters, lexicon({ '(counter|counters)': null }))} (on|among) ${oneOf(definite, group)}`.as(
      (limit, counter, of) => meets({ kind: 'countersOn', ...(counter && { counter }), of }, limit),
    ),
    phrase`there are ${threshold} ${VARIETY} among ${noun}`.as((limit, what, { filter }) =>
      meets({ kind: 'variety', what, of: each(filter) }, limit),
    ),
    phrase`${noun} have total ${stat} ${numericBound}`.as(({ filter }, which, limit) =>
      meets(statOf(which, each(filter)), limit),
    ),
    phrase`${amount} (is|was) ${comparison}`.as(meets),
    phrase`${some} (is|was|are|were) ${doneBy}`.as(([limit, { filter }], how) =>
      meets(numberOf(doneThus(filter, how)), limit),
    ),
    phrase`${pastEvent} this turn`.as(({ patterns, least, negated }) => {
      const among =
        least > 1
          ? patterns
              .flatMap(({ player, subject }) => player ?? subject ?? [])
              .find((one) => isSeveralPlayers(one) && !saidOf(one).together)
          : undefined;
      const own = among
        ? rewrite(patterns, (node) => (canonical(node) === canonical(among) ? AFFECTED : node))
        : patterns;
      const [first, ...rest] = own.map(timesThisTurn);
      const condition = compare(rest.reduce(plus, first ?? 0), negated ? '<' : '>=', least);
      // "An opponent drew three cards" is said of one of them.
      return among ? { kind: 'someone', among, condition } : condition;
    }),
    phrase`${oneOf(phrase`at least ${number}`, phrase`${number} or more`).as((least) => least)} ${oneOf<Color | 'colors'>(color, lexicon({ 'colors of': 'colors' })).or('amount' as const)} mana (was|were) spent to cast ${definite}`.as(
      (least, what, spell) => compare({ kind: 'manaSpent', on: spell, what }, '>=', least),
    ),
    phrase`${manaTypes} was spent to cast ${definite}`.as((what, spell) =>
      compare({ kind: 'manaSpent', on: spell, what }, '>=', 1),
    ),
    phrase`no ${lexicon({ colored: 'colors' } as const).or('amount' as const)} mana was spent to cast ${definite}`.as(
      (what, spell) => compare({ kind: 'manaSpent', on: spell, what }, '=', 0),
    ),
    phrase`${voteWord} gets more votes ${lexicon({ 'or the vote is tied': '>=' } as const).or('>' as const)}`.as(
      (option, is) => compare(leadOf(option), is, 0),
    ),
    lexicon<Condition>({
      "(it's|it is) your turn": YOUR_TURN,
      "(it's not|it isn't) your turn": untrue(YOUR_TURN),
      "it's an opponent's turn": untrue(YOUR_TURN),
      "it's your main phase": and(YOUR_TURN, { kind: 'during', steps: ['first main', 'second main'] }),
      "(~'s additional cost was paid|evidence was collected)": paid('additional'),
      'you have an enduring story': { kind: 'enduringStory' },
      'you have max speed': compare({ kind: 'speed' }, '>=', MAX_SPEED),
      'a spell was warped this turn': happened(on('cast', { subject: each(castPaying('warp')) })),
      'the gift was promised': paid('gift'),
      "you're activating a craft ability": { kind: 'underWay', keyword: 'craft' },
      "tribute wasn't paid": fitting(SELF, not(marked('paid tribute'))),
      'you chose a creature other than ~ as your ring - bearer': fitting(AGENT, OTHER),
      "the gift wasn't promised": untrue(paid('gift')),
      '~ was cast using teamwork': paid('teamwork'),
      'damage is prevented this way': compare(PREVENTED, '>', 0),
      'you have two or more opponents': atLeast(2, OPPONENTS),
      "it's day": { kind: 'daytime', is: 'day' },
      "it's night": { kind: 'daytime', is: 'night' },
      "you have the city's blessing": { kind: 'citysBlessing' },
      "(you're|you are) the monarch": { kind: 'among', ref: YOU, in: { kind: 'monarch' } },
      'you have the initiative': { kind: 'among', ref: YOU, in: { kind: 'initiative' } },
      'no spells were cast last turn': { kind: 'lastTurn', is: '=', than: 0 },
      'a player cast two or more spells last turn': { kind: 'lastTurn', is: '>=', than: 2 },
      'your library has no cards in it': compare({ kind: 'librarySize', of: YOU }, '=', 0),
      "it's the first combat phase of the turn": compare(timesThisTurn(beginning('beginning of combat')), '<=', 1),
      "you've been attacked this step": compare(
        { kind: 'timesThisCombat', pattern: on('attack', { subject: YOU }) },
        '>=',
        1,
      ),
      'there is no monarch': untrue(atLeast(1, { kind: 'monarch' })),
      "it's neither day nor night": untrue(or({ kind: 'daytime', is: 'day' }, { kind: 'daytime', is: 'night' })),
      'you (search|searched) your library this way': { kind: 'compare', amount: SEARCHED_LIBRARY, is: '>=', than: 1 },
    }),
    phrase`no ${lexicon({ opponent: OPPONENTS, player: PLAYERS })} ${ofPlayer}`.as((among, test) =>
      mentions(test, 'someone')
        ? undefined
        : untrue({ kind: 'someone', among, condition: withSubject(test, AFFECTED) }),
    ),
    phrase`you ${lexicon({ "(don't|didn't)": false }).or(true)} (put|return) ${definite} ${destination} (this way)?`.as(
      (isSo, ref, { to }) => (isSo ? undefined : untrue(atLeast(1, those(ref, inZone(to))))),
    ),
    phrase`you controlled ${oneOrMore(some, 'or')} as you cast ~`.as((list) => ({
      kind: 'whenAnnounced',
      condition: or(...list.map(([limit, { filter }]) => meets(count(filter, YOURS), limit))),
    })),
    phrase`(a|an) ${singular} and (a|an) ${singular} are in ${place}`.as((first, second, where) =>
      first.located || second.located
        ? undefined
        : and(...[first, second].map(({ filter }) => atLeast(1, each(where, filter)))),
    ),
    phrase`${some} (is|are) ${lexicon<Filter>({ 'attacking you': related('attacking', YOU), blocking: status('blocking') })}`.as(
      ([limit, { filter, located }], state) => (located ? meets(count(filter, state), limit) : undefined),
    ),
    phrase`${some} (is|are) attached to ${anyOf}`.as(([limit, { filter, located }], ref) =>
      located ? meets(count(filter, { kind: 'attachedTo', ref }), limit) : undefined,
    ),
    phrase`${some} (is|are) exiled with (~|it)`.as(([limit, { filter, located }]) =>
      located ? undefined : meets(numberOf(those({ kind: 'exiled' }, filter)), limit),
    ),
    phrase`a ${lexicon({ graveyard: numberOf(cardsIn('graveyard', ownedBy(AFFECTED))), library: librarySize(AFFECTED) })} has ${threshold} cards in it`.as(
      (size, limit) => ({ kind: 'someone', among: PLAYERS, condition: meets(size, limit) }),
    ),
    phrase`${oneOf(definite, player)} (was|were|has been|have been) dealt ${number} or more ${damageSort} this turn`.as(
      (subject, least, sort) =>
        isSeveralPlayers(subject)
          ? undefined
          : compare({ kind: 'sumThisTurn', pattern: on('damage', { subject }, sort) }, '>=', least),
    ),
    phrase`${anyOf} (has|have)? dealt ${number} or more ${damageSort} this turn`.as((agent, least, sort) =>
      agent.kind === 'each' && !saidOf(agent).plural
        ? undefined
        : compare({ kind: 'sumThisTurn', pattern: on('damage', { agent }, sort) }, '>=', least),
    ),
    phrase`you attacked with creatures with total power ${number} or greater this combat`.as((least) =>
      compare({ kind: 'sumThisTurn', pattern: on('attack', { player: YOU }), stat: 'power' }, '>=', least),
    ),
    phrase`this ability has been activated ${number} or more times this turn`.as((least) =>
      compare({ kind: 'activations' }, '>=', least),
    ),
    phrase`you cast ~ ${period}`.as((test) => ({ kind: 'whenAnnounced', condition: test })),
    phrase`the ${mana} cost was paid`.map(() => paid('alternative')),
    phrase`excess damage (was|is) dealt (to that creature|to a permanent|to it|to a creature)? this way`.as(() =>
      compare({ ...EXCESS, from: ['damage'] } as Amount, '>', 0),
    ),
    phrase`it's ${lexicon({ not: false }).or(true)} ${playersOwn} turn`.as((isSo, players) =>
      players.kind === 'you' || players.kind === 'opponents'
        ? undefined
        : isSo
          ? { kind: 'turnOf', players }
          : untrue({ kind: 'turnOf', players }),
    ),
    phrase`damage from (a|an) ${singular} is prevented this way`.as(({ filter }) =>
      and(compare(PREVENTED, '>', 0), fitting(AGENT, filter)),
    ),
    phrase`${color} is the most common color among all permanents or is tied for most common`.as((most) =>
      compare(count(ofColor(most)), '=', { kind: 'greater', of: COLORS.map((one) => count(ofColor(one))) }),
    ),
    phrase`${lexicon<Ref>({ 'an opponent': OPPONENTS, 'a player': PLAYERS })} 's life total is ${comparison}`.as(
      (among, limit) => ({ kind: 'someone', among, condition: meets(lifeOf(AFFECTED), limit) }),
    ),
    phrase`${some} (has|have) (a|an) ${counters} on (it|them)`.as(([limit, { filter, located }], kind) =>
      located ? meets(count(filter, withCounter(kind)), limit) : undefined,
    ),
    phrase`${some} (is|are) blocking ${definite}`.as(([limit, { filter, located }], ref) =>
      located ? meets(count(filter, related('blocking', ref)), limit) : undefined,
    ),
    phrase`${definite} is enchanted by ${some}`.as((ref, [limit, { filter }]) =>
      meets(count(filter, { kind: 'attachedTo', ref }), limit),
    ),
    phrase`cards with ${threshold} ${VARIETY} are exiled with ~`.as((limit, what) =>
      meets(varietyOf(what, { kind: 'exiled' }), limit),
    ),
    phrase`${objectsOwn} ${stat} is greater than each other creature's ${stat}`.as((ref, which, again) =>
      which === again
        ? compare(count(CREATURE, not(is(ref)), withStat(which, '>=', statOf(which, ref))), '=', 0)
        : undefined,
    ),
    phrase`it's ${earlyTurns}`.as((test) => test),
    phrase`${oneOrMore(attackers, 'and')} attacked this combat`.as((list) =>
      and(...list.map(([limit, agent]) => meets({ kind: 'timesThisCombat', pattern: attacks(agent) }, limit))),
    ),
    phrase`${definite} dies this way`.as((ref) => atLeast(1, doneThus(is(ref), DIED))),
    phrase`${some} (dies|die) this way`.as(([limit, { filter }]) => meets(numberOf(doneThus(filter, DIED)), limit)),
    phrase`${definite} ('s|is) ${threshold} of the chosen colors`.as((of, limit) =>
      meets({ kind: 'chosenColors', of }, limit),
    ),
  ),
);

export const condition: Phrase<Condition> = partOfSpeech(() =>
  oneOf(simple, phrase`${simple} and ${simple}`.as(and), phrase`${simple} or (if)? ${simple}`.as(or)),
);

/** Whether the instruction before was carried out. */
export const outcome: Phrase<Condition> = lexicon({
  '(you|they) do': DID,
  '(that player|the player) does': DID,
  'you win the flip': DID,
  "(you|they) (don't|can't)": untrue(DID),
  "(that player|the player) (doesn't|can't)": untrue(DID),
  'you lose the flip': saying(untrue(DID), { outcomeOf: 'flip' }),
  '(it|the coin) comes up heads': saying(DID, { isOfSide: true }),
  '(it|the coin) comes up tails': saying(untrue(DID), { outcomeOf: 'flip', isOfSide: true }),
  'a player does': saying(DID, { isOfAnyone: true }),
  '(no one|no player) does': untrue(saying(DID, { isOfAnyone: true })),
  'you (win|pay)': DID,
  "you don't cast (it|that card) (this way)?": saying(untrue(DID), { outcomeOf: 'cast' }),
});
