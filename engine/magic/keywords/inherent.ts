import { AGENT, OPPONENTS, SELF, YOU } from '../../core/language/builders';
import type { Terms } from '../language/abilities';
import { replace, ruleEffect, when } from '../language/abilities';
import { act, FOR_FREE, may, move } from '../language/actions';
import type { Ability, Action, Ref, Replacement, Triggered } from '../language/dialect';
import { beginning, combatDamage, on, stateOf } from '../language/patterns';
import {
  and,
  bound,
  compare,
  controllerOf,
  creatures,
  DID,
  fitting,
  MAX_SPEED,
  untrue,
  withCounter,
  YOUR_TURN,
} from '../language/phrases';

/** Abilities that the rules give, and no card. */

const inherent = <T extends Ability>(rule: NonNullable<Terms['inherent']>, ability: T): T => ({
  ...ability,
  terms: { inherent: rule },
});
const HITS_YOU = combatDamage(creatures(), YOU);
const VENTURE: Action = { kind: 'venture', who: YOU };

/** 725.2, 726.2. */
export const DESIGNATED: Readonly<Record<'monarch' | 'initiative', readonly Ability[]>> = {
  monarch: [
    when(beginning('end', YOU), act('draw', 1)),
    when(HITS_YOU, { kind: 'becomeMonarch', who: controllerOf(AGENT) }),
  ].map((one) => inherent('monarch', one)),
  initiative: [
    when(beginning('upkeep', YOU), VENTURE),
    { ...when(HITS_YOU, { kind: 'takeInitiative', who: controllerOf(AGENT) }), batched: true },
    when(on('takeInitiative', { subject: YOU }), VENTURE),
  ].map((one) => inherent('initiative', one)),
};

/** 702.179d. */
export const SPEEDING_UP: Triggered = inherent('speed', {
  ...when(on('loseLife', { subject: OPPONENTS }, { while: and(YOUR_TURN, untrue({ kind: 'doneThisTurn' })) }), {
    kind: 'onceEachTurn',
    action: { kind: 'speedUp' },
  }),
  if: compare({ kind: 'speed' }, '<', MAX_SPEED),
  batched: true,
});

export const roomAbility = (effect: Action): Triggered => inherent('room', when(stateOf(DID), effect));

export const SIEGE: Ability = inherent(
  'siege',
  when(
    on(
      'removeCounters',
      { subject: SELF },
      { counter: 'defense', while: untrue(fitting(SELF, withCounter('defense'))) },
    ),
    move(SELF, 'exile'),
    may({ kind: 'castNow', what: SELF, terms: FOR_FREE, transformed: true }),
  ),
);

/** The two requirements on a goaded creature (701.15b). */
export const goading = (agent: Ref): Ability[] =>
  [{}, { subject: OPPONENTS }].map((whom) =>
    inherent('goad', ruleEffect({ kind: 'must', pattern: on('attack', { agent, ...whom }) })),
  );

export const GOADED: readonly Ability[] = goading(bound('these'));

export const COMMAND_ZONE_INSTEAD: Replacement = inherent('commanderInstead', {
  ...replace(on('leave', { subject: SELF }), { kind: 'divert', to: 'command' }),
  optional: true,
});
