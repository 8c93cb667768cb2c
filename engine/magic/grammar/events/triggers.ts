import { ACTOR, AGENT, SELF, SUBJECT, THAT_MUCH, YOU } from '../../../core/language/builders';
import { rewrite } from '../../../core/language/tree';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, ordinal, phrase } from '../../../core/reader/phrases';
import type { Condition, Pattern, Ref, Triggered } from '../../language/dialect';
import { attacks, beginning, on, performs, qualified } from '../../language/patterns';
import {
  and,
  atLeast,
  compare,
  countersOn,
  creatures,
  each,
  fitting,
  minus,
  not,
  status,
  timesThisTurn,
  withCounter,
  YOUR_TURN,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import { condition } from '../conditions/conditions';
import { period } from '../conditions/periods';
import { isPronoun, pronounsIn, saidOf, saying, speaksOf } from '../mentions';
import { singular } from '../nouns/nouns';
import { anyPlayer } from '../nouns/players';
import { definite } from '../nouns/pronouns';
import { counters } from '../words';
import { clauseOf } from './happenings';
import { moment } from './moments';
import type { Happening } from './parts';
import { damageSort } from './parts';

/** What a triggered ability waits for. */

export interface Trigger {
  readonly on: readonly Pattern[];
  readonly batched?: boolean;
  readonly perTurn?: number;
  readonly state?: Condition;
}

/** A trigger that names only one end of the damage fires once for all that is dealt at a time (603.2c). */
function inTotal(pattern: Pattern): Pattern {
  const { what, agent, subject } = pattern;
  if (what.verb !== 'damage' || (agent && subject)) return pattern;
  return { what: { ...what, verb: agent ? 'deals' : 'dealt' }, subject: agent ?? subject };
}

/** What arrives in a graveyard is a card, and never the permanent that it was. */
const cannotArrive = ({ what, subject }: Pattern): boolean =>
  what.verb === 'arrive' && what.to === 'graveyard' && speaksOf(subject, 'battlefield');

const event = partOfSpeech(() => clauseOf(phrase``));

/** In "you cycle ~ or it dies", each half has a subject of its own. */
const either = partOfSpeech(() =>
  phrase`${event} or ${event}`.as((first, second): Happening | undefined => {
    const isOwn = ({ patterns }: Happening): boolean =>
      patterns.every(({ subject, agent }) => subject?.kind === 'self' || agent?.kind === 'self');
    const [pronoun, other] = pronounsIn(second);
    const isBatched = [first, second].some(({ batched }) => batched);
    if (first.least || second.least || other || (pronoun && !isOwn(first))) return undefined;
    if (isBatched && ![first, second].every((one) => one.batched || isOwn(one))) return undefined;
    const patterns = rewrite(second.patterns, (node) => (isPronoun(node) && node.sense.part !== 'apart' ? SELF : node));
    return { patterns: [...first.patterns, ...patterns], batched: isBatched };
  }),
);

const triggerEvent: Phrase<Happening> = partOfSpeech(() =>
  oneOf(event, either).map((one) =>
    one.patterns.some(cannotArrive) ? undefined : { ...one, patterns: one.patterns.map(inTotal) },
  ),
);

const circumstance: Phrase<Condition> = partOfSpeech(() =>
  oneOf(
    period,
    phrase`while ${condition}`.as((test) => test),
    lexicon({ 'while saddled': fitting(SELF, { kind: 'designated', mark: 'saddled' }) }),
  ),
);

/** "For the first time each turn" counts for each object or player apart. */
function ofTheSame(pattern: Pattern): Pattern {
  const roles = { subject: SUBJECT, agent: AGENT, player: ACTOR };
  const role = (['subject', 'agent', 'player'] as const).find((one) => saidOf(pattern[one] ?? {}).topic);
  return role && mentions(pattern[role], 'each', 'players', 'opponents')
    ? { ...pattern, [role]: roles[role] }
    : pattern;
}

const oneTrigger: Phrase<Trigger> = partOfSpeech(() =>
  oneOf<Trigger>(
    phrase`(when|whenever) ${triggerEvent} ${circumstance.or(null)}`.as(({ patterns, batched, least }, test) => {
      const [first] = patterns;
      if (least && (first?.what.verb !== 'attack' || !first.agent)) return undefined;
      const enough =
        least && first?.agent?.kind === 'each' ? [atLeast(least, each(first.agent.filter, status('attacking')))] : [];
      const tests = [...enough, ...(test ? [test] : [])];
      return {
        // In "cycle ~ or cycle another card while ~ is on the battlefield", the last words go with the last verb.
        on: patterns.map((one) =>
          one.what.how === 'cycling' && one.subject?.kind === 'self' && mentions(test, 'self')
            ? one
            : tests.reduce((pattern, each) => qualified(pattern, { while: each }), one),
        ),
        ...(batched && { batched }),
      };
    }),
    phrase`(when|whenever) ${triggerEvent} for the first time ${lexicon<Condition[]>({ '(each turn|in a turn)': [], 'during each of your turns': [YOUR_TURN] })}`.as(
      ({ patterns: [only, ...others], least, batched }, tests) =>
        only && others.length === 0 && !least && !batched && !only.what.while
          ? { on: [qualified(only, { while: and(compare(timesThisTurn(ofTheSame(only)), '=', 1), ...tests) })] }
          : undefined,
    ),
    phrase`whenever ${definite} and at least ${number} other (creature|creatures) attack`.as((attacker, others) => ({
      on: [
        qualified(attacks(saying(attacker, { topic: true })), {
          while: atLeast(others + 1, creatures(status('attacking'))),
        }),
      ],
    })),
    phrase`whenever you're dealt ${damageSort}`.as((sort) => ({ on: [on('dealt', { subject: YOU }, sort)] })),
    phrase`when the ${ordinal} ${counters} is put on ~`.as((n, counter) => {
      const now = countersOn(SELF, counter);
      return {
        on: [
          on(
            'addCounters',
            { subject: SELF },
            { counter, while: and(compare(now, '>=', n), compare(minus(now, THAT_MUCH), '<', n)) },
          ),
        ],
      };
    }),
    phrase`when the last ${counters} is removed from ~ ${circumstance.map((test) => [test]).or([])}`.as(
      (counter, tests) => ({
        on: [
          on(
            'removeCounters',
            { subject: SELF },
            { counter, while: and(fitting(SELF, not(withCounter(counter))), ...tests) },
          ),
        ],
      }),
    ),
    phrase`when (a|an) ${singular} is championed with ~`.map(() => ({ on: [performs('champion', SELF)] })),
    lexicon<Trigger>({
      'whenever day becomes night or night becomes day': { on: [performs('see day and night change')] },
      'whenever the ring tempts you': { on: [performs('be tempted by the Ring', YOU)] },
    }),
    phrase`at ${moment}`.as((pattern) => ({ on: [pattern] })),
    phrase`at the beginning of each of your main phases`.as(() => ({
      on: [beginning('first main', YOU), beginning('second main', YOU)],
    })),
    phrase`when ${condition}`.as((state) =>
      mentions(state, 'timesThisTurn', 'wasCast') || pronounsIn(state).length > 0 ? undefined : { on: [], state },
    ),
    phrase`whenever a spell or ability causes ${anyPlayer} to shuffle (their|your) library`.as((who) => ({
      on: [performs('shuffle', saying(who, { topic: true }))],
    })),
  ),
);

export const trigger: Phrase<Trigger> = partOfSpeech(() =>
  oneOf(
    oneTrigger,
    phrase`${oneTrigger} (and|or) ${oneTrigger}`.as((first, second) =>
      [first, second].some(({ batched, state }) => batched || state) ? undefined : { on: [...first.on, ...second.on] },
    ),
  ),
);

/** "One or more creatures deal damage to a player" triggers once for each such player. */
export function batchingOf(patterns: readonly Pattern[]): Pick<Triggered, 'batched' | 'per'> {
  const isOneOfMany = (ref: Ref | undefined): boolean =>
    ref !== undefined && mentions(ref, 'each', 'players', 'opponents') && !saidOf(ref).plural && !saidOf(ref).together;
  const per = (['subject', 'agent'] as const).find((role) => patterns.every((one) => isOneOfMany(one[role])));
  return { batched: true, ...(per && { per }) };
}
