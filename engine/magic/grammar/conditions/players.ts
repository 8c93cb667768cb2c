import { AFFECTED, OPPONENTS, PLAYERS, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase, series } from '../../../core/reader/phrases';
import type { Action, Amount, Condition, Ref } from '../../language/dialect';
import { on } from '../../language/patterns';
import {
  ACCEPTED,
  and,
  atLeast,
  compare,
  controlledBy,
  controllerOf,
  count,
  countersOn,
  creatures,
  each,
  fitting,
  handOf,
  happened,
  IN_PLAY,
  inZone,
  librarySize,
  lifeOf,
  numberOf,
  or,
  ownedBy,
  permanents,
  plus,
  SEARCHERS,
  status,
  those,
  untrue,
  withStat,
  YOURS,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import { playerEvent } from '../events/players';
import {
  isPlaced,
  isSeveralPlayers,
  pronoun,
  pronounsIn,
  saidOf,
  speaksOf,
  substitute,
  WHO,
  withSubject,
} from '../mentions';
import { DESCENDING, PARTY } from '../nouns/amounts';
import { stat } from '../nouns/bounds';
import { noun, plurals, sortOf } from '../nouns/nouns';
import { anyPlayer } from '../nouns/players';
import { definite } from '../nouns/pronouns';
import { counters } from '../words';
import { meets, some, threshold } from './thresholds';

/** What can be true of a player: "you control an Island", "an opponent has 10 or less life". */

const controls: Phrase<Condition> = partOfSpeech(() =>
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

const CHANGED = lexicon({ gained: 'gainLife', lost: 'loseLife' } as const);

export const lifeChanged: Phrase<Condition> = partOfSpeech(() =>
  oneOf(
    phrase`${CHANGED} ${threshold} life this turn`.as((verb, limit) =>
      meets({ kind: 'sumThisTurn', pattern: on(verb, { subject: WHO }) }, limit),
    ),
    phrase`${CHANGED} ${lexicon({ and, or })} ${CHANGED} life this turn`.as((first, join, second) =>
      join(...[first, second].map((verb) => happened(on(verb, { subject: WHO })))),
    ),
  ),
);

const MOST = lexicon({ 'the most': 'greatest', 'the (least|fewest)': 'least' } as const);
const TIED = phrase`(or tied for most life|or are tied for most life|or is tied for most life|or is tied for the most|or are tied for the most)`;

/** Nobody has more, or less. */
const leads = (is: 'greatest' | 'least', measure: (of: Ref) => Amount): Condition =>
  compare(measure(WHO), '=', { kind: 'amongPlayers', is, among: PLAYERS, amount: measure(AFFECTED) });

/** What a player has. */
const possession: Phrase<Condition> = partOfSpeech(() =>
  oneOf<Condition>(
    phrase`${threshold} life`.as((limit) => meets(lifeOf(WHO), limit)),
    phrase`${threshold} (card|cards) in (your|their)? hand`.as((limit) => meets(handSize(WHO), limit)),
    phrase`${threshold} (card|cards) in (your|their) library`.as((limit) => meets(librarySize(WHO), limit)),
    phrase`${threshold} ${counters}`.as((limit, kind) => meets(countersOn(WHO, kind), limit)),
    phrase`at least ${number} life more than your starting life total`.as((more) =>
      compare(lifeOf(WHO), '>=', plus({ kind: 'startingLife' }, more)),
    ),
  ),
);

export const ofPlayer: Phrase<Condition> = partOfSpeech(() =>
  oneOf<Condition>(
    phrase`(control|controls) ${oneOrMore(controls, 'and')}`.as((list) => and(...list)),
    phrase`(control|controls) ${series(controls, 'or')}`.as((list) => or(...list)),
    phrase`(control|controls) ${number} or more ${plurals} with different ${lexicon({ powers: 'power', names: 'name', 'mana values': 'mana value' } as const)}`.as(
      (least, { filter, located }, what) =>
        located ? compare({ kind: 'variety', what, of: each(filter, controlledBy(WHO)) }, '>=', least) : undefined,
    ),
    phrase`(don't|doesn't) control ${controls}`.as(untrue),
    phrase`(control|controls) ${definite}`.as((ref) =>
      atLeast(1, each(IN_PLAY, { kind: 'is', ref }, controlledBy(WHO))),
    ),
    phrase`(control|controls) ${MORE} ${noun} than ${anyPlayer}`.as((is, { filter }, rival) =>
      against((of) => numberOf(each(filter, controlledBy(of))), is, rival),
    ),
    phrase`(have|has) ${MORE} life than ${anyPlayer}`.as((is, rival) => against(lifeOf, is, rival)),
    phrase`(have|has) ${MORE} cards in hand than ${anyPlayer}`.as((is, rival) => against(handSize, is, rival)),
    phrase`(have|has) ${possession}`.as((test) => test),
    phrase`has ${some} in their graveyard`.as(([limit, { filter, located }]) =>
      located ? undefined : meets(count(inZone('graveyard'), ownedBy(WHO), filter), limit),
    ),
    phrase`(have|has) ${some}`.as(([limit, { filter, located }]) =>
      located && !speaksOf(filter, 'battlefield') && pronounsIn(filter).length === 0
        ? meets(numberOf(each(filter)), limit)
        : undefined,
    ),

    phrase`(have|has)? ${lifeChanged}`.as((test) => test),
    phrase`(have|has) ${some} in (your|their)? hand`.as(([limit, { filter, located }]) =>
      located || filter.kind === 'not' ? undefined : meets(numberOf(handOf(WHO, filter)), limit),
    ),
    phrase`controlled ${definite}`.as((ref) => fitting(ref, controlledBy(WHO))),
    phrase`(have|has) ${MOST} life ${TIED}`.map(([is]) => leads(is, lifeOf)),
    phrase`(control|controls) ${MOST} ${plurals} ${TIED}`.map(([is, { filter }]) =>
      leads(is, (of) => numberOf(each(filter, controlledBy(of)))),
    ),
    phrase`(control|controls) at least ${number} more ${plurals} than you`.as((more, { filter }) =>
      compare(count(filter, controlledBy(WHO)), '>=', plus(count(filter, YOURS), more)),
    ),
    phrase`(control|controls) the creature with the greatest ${stat} or tied for the greatest ${stat}`.as(
      (which, again) =>
        which === again
          ? atLeast(
              1,
              creatures(controlledBy(WHO), withStat(which, '=', { kind: 'greatest', stat: which, of: creatures() })),
            )
          : undefined,
    ),
    phrase`(own|owns) ${some}`.as(([limit, { filter, located }]) =>
      located ? meets(count(filter, ownedBy(WHO)), limit) : undefined,
    ),
    lexicon<Condition>({
      'control your commander': atLeast(1, permanents(status('commander'), ownedBy(YOU), YOURS)),
      'have a full party': compare(PARTY, '=', 4),
      'is poisoned': compare(countersOn(WHO, 'poison'), '>=', 1),
      'is the monarch': { kind: 'among', ref: WHO, in: { kind: 'monarch' } },
      'descended this turn': happened(DESCENDING),
    }),
    phrase`(have|has) at least ${number} more cards in hand than you`.as((more) =>
      compare(handSize(WHO), '>=', plus(handSize(YOU), more)),
    ),
  ),
);

export function aboutPlayer(who: Ref, condition: Condition): Condition | undefined {
  // Only "you" can be compared with "each other player", who are then the opponents.
  if (who.kind !== 'you' && mentions(condition, 'someone')) return undefined;
  if (!isSeveralPlayers(who) || saidOf(who).together) return substitute(condition, WHO, who);
  if (isPlaced(who)) return undefined;
  return { kind: 'someone', among: who, condition: substitute(condition, WHO, AFFECTED) };
}

/** What follows "each player who". */
export const whoClause: Phrase<Condition> = partOfSpeech(() =>
  oneOf<Condition>(
    phrase`who ${ofPlayer}`.as((test) => (mentions(test, 'someone') ? undefined : substitute(test, WHO, AFFECTED))),
    phrase`with ${possession}`.as((test) => substitute(test, WHO, AFFECTED)),
    phrase`who ${lexicon({ "(didn't|doesn't)": false }).or(true)} ${lexicon<Action['kind'][]>({ '(discard|discarded)': ['discard'], '(sacrifice|sacrificed)': ['sacrifice'] })} ${some} this way`.as(
      (isSo, from, [limit, one]) => {
        const test = meets(
          numberOf(those(pronoun({ of: 'object', part: 'done', from }), sortOf(one), controlledBy(AFFECTED))),
          limit,
        );
        return isSo ? test : untrue(test);
      },
    ),
    phrase`who (has|have)? ${playerEvent} this turn`.as(({ patterns, least }) =>
      least ? undefined : or(...withSubject(patterns, AFFECTED).map(happened)),
    ),
    lexicon<Condition>({
      'who does': { kind: 'among', ref: AFFECTED, in: ACCEPTED },
      "who doesn't": untrue({ kind: 'among', ref: AFFECTED, in: ACCEPTED }),
      'who searched (their|a) library this way': { kind: 'among', ref: AFFECTED, in: SEARCHERS },
      "who can't": untrue({
        kind: 'among',
        ref: AFFECTED,
        in: controllerOf(pronoun({ of: 'object', part: 'done', from: ['sacrifice', 'discard'] })),
      }),
    }),
    phrase`who controls ${MOST} ${plurals}`.as((is, { filter }) =>
      substitute(
        leads(is, (of) => numberOf(each(filter, controlledBy(of)))),
        WHO,
        AFFECTED,
      ),
    ),
  ),
);
