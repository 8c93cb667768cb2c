import { AFFECTED, OPPONENTS, PLAYERS } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../../core/reader/phrases';
import type { Amount, Condition, Ref } from '../../language/dialect';
import { on } from '../../language/patterns';
import {
  and,
  atLeast,
  compare,
  controlledBy,
  controllerOf,
  count,
  countersOn,
  each,
  fitting,
  handOf,
  happened,
  IN_PLAY,
  inZone,
  lifeOf,
  numberOf,
  or,
  ownedBy,
  untrue,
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
import { noun, plurals } from '../nouns/nouns';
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

export const ofPlayer: Phrase<Condition> = partOfSpeech(() =>
  oneOf<Condition>(
    phrase`(control|controls) ${oneOrMore(controls, 'and')}`.as((list) => and(...list)),
    phrase`(control|controls) ${controls} or ${controls}`.as(or),
    phrase`(control|controls) ${number} or more ${plurals} with different ${lexicon({ powers: 'power', names: 'name' } as const)}`.as(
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
    phrase`(have|has) ${threshold} life`.as((limit) => meets(lifeOf(WHO), limit)),
    phrase`(have|has) ${threshold} (card|cards) in (your|their)? hand`.as((limit) => meets(handSize(WHO), limit)),
    phrase`has ${some} in their graveyard`.as(([limit, { filter, located }]) =>
      located ? undefined : meets(count(inZone('graveyard'), ownedBy(WHO), filter), limit),
    ),
    phrase`(have|has) ${some}`.as(([limit, { filter, located }]) =>
      located && !speaksOf(filter, 'battlefield') && pronounsIn(filter).length === 0
        ? meets(numberOf(each(filter)), limit)
        : undefined,
    ),
    phrase`(have|has) ${threshold} ${counters}`.as((limit, kind) => meets(countersOn(WHO, kind), limit)),
    phrase`(have|has)? ${lifeChanged}`.as((test) => test),
    phrase`(have|has) ${some} in (your|their)? hand`.as(([limit, { filter, located }]) =>
      located || filter.kind === 'not' ? undefined : meets(numberOf(handOf(WHO, filter)), limit),
    ),
    phrase`controlled ${definite}`.as((ref) => fitting(ref, controlledBy(WHO))),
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
    ofPlayer.map((test) => (mentions(test, 'someone') ? undefined : substitute(test, WHO, AFFECTED))),
    phrase`(has|have)? ${playerEvent} this turn`.as(({ patterns, least }) =>
      least ? undefined : or(...withSubject(patterns, AFFECTED).map(happened)),
    ),
    lexicon<Condition>({
      "can't": untrue({
        kind: 'among',
        ref: AFFECTED,
        in: controllerOf(pronoun({ of: 'object', part: 'done', from: ['sacrifice', 'discard'] })),
      }),
    }),
  ),
);
