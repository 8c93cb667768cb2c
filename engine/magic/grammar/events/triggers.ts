import { SELF, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase } from '../../../core/reader/phrases';
import type { Condition, Pattern } from '../../language/dialect';
import { attacks, on, qualified } from '../../language/patterns';
import { atLeast, compare, creatures, each, fitting, status, timesThisTurn } from '../../language/phrases';
import { mentions } from '../../language/searches';
import { condition } from '../conditions/conditions';
import { period } from '../conditions/periods';
import { pronounsIn, saidOf, saying, speaksOf } from '../mentions';
import { anyOf } from '../recursion';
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

const triggerEvent: Phrase<Happening> = partOfSpeech(() =>
  clauseOf(phrase``).map((one) =>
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
const isOfOne = (pattern: Pattern): boolean =>
  [pattern.subject, pattern.agent, pattern.player].every(
    (ref) => !ref || !saidOf(ref).topic || ['self', 'you', 'bearer'].includes(ref.kind),
  ) && !mentions(pattern, 'players', 'opponents');

const oneTrigger: Phrase<Trigger> = partOfSpeech(() =>
  oneOf<Trigger>(
    phrase`(when|whenever) ${triggerEvent} ${circumstance.or(null)}`.as(({ patterns, batched, least }, test) => {
      const [first] = patterns;
      if (least && (first?.what.verb !== 'attack' || !first.agent)) return undefined;
      const enough =
        least && first?.agent?.kind === 'each' ? [atLeast(least, each(first.agent.filter, status('attacking')))] : [];
      const tests = [...enough, ...(test ? [test] : [])];
      return {
        on: patterns.map((one) => tests.reduce((pattern, each) => qualified(pattern, { while: each }), one)),
        ...(batched && { batched }),
      };
    }),
    phrase`(when|whenever) ${triggerEvent} for the first time each turn`.as(({ patterns: [only, ...others], least }) =>
      only && others.length === 0 && !least && !only.what.while && isOfOne(only)
        ? { on: [qualified(only, { while: compare(timesThisTurn(only), '=', 1) })] }
        : undefined,
    ),
    phrase`whenever ~ and at least ${number} other creatures attack`.as((others) => ({
      on: [qualified(attacks(SELF), { while: atLeast(others + 1, creatures(status('attacking'))) })],
    })),
    phrase`whenever you're dealt ${damageSort}`.as((sort) => ({ on: [on('dealt', { subject: YOU }, sort)] })),
    phrase`whenever you put one or more ${counters} on ${anyOf}`.as((counter, subject) => ({
      on: [on('addCounters', { player: YOU, subject: saying(subject, { topic: true }) }, { counter })],
    })),
    phrase`at ${moment}`.as((pattern) => ({ on: [pattern] })),
    phrase`when ${condition}`.as((state) =>
      mentions(state, 'timesThisTurn', 'wasCast') || pronounsIn(state).length > 0 ? undefined : { on: [], state },
    ),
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
