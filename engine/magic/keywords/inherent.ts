import { AGENT, OPPONENTS, PLAYERS, SELF, SUBJECT, YOU } from '../../core/language/builders';
import type { Terms } from '../language/abilities';
import { asLongAs, cant, continuous, replace, ruleEffect, when, workingIn } from '../language/abilities';
import { addTypes } from '../language/changes';
import type { Ability, Action, Ref, Replacement, Triggered } from '../language/dialect';
import { act, discard, FOR_FREE, later, may, move, remove, sacrifice } from '../language/instructions';
import { attacks, beginning, combatDamage, on, stateOf } from '../language/patterns';
import {
  and,
  bound,
  chosen,
  compare,
  controllerOf,
  countersOn,
  creatures,
  DID,
  DONE,
  fitting,
  handOf,
  MAX_SPEED,
  not,
  numberOf,
  ofType,
  RING_BEARER,
  statOf,
  those,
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
const VENTURE: Action = { kind: 'venture', who: YOU, dungeon: 'Undercity' };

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

export const JUNKYARD_INSTEAD: Replacement = inherent(
  'junkyard',
  replace(on('leave', { subject: SELF }), { kind: 'divert', to: 'command' }),
);

const RAD = countersOn(YOU, 'rad');
const IRRADIATED = { kind: 'remembered', name: 'nonland cards milled' } as const;

export const RADIATION: Triggered = inherent('radiation', {
  ...when(
    stateOf(DID),
    act('mill', RAD),
    { kind: 'remember', name: IRRADIATED.name, amount: numberOf(those(DONE, not(ofType('Land')))) },
    act('loseLife', IRRADIATED),
    remove(IRRADIATED, 'rad', YOU),
  ),
  if: compare(RAD, '>=', 1),
});

const tempted = (least: number, ability: Ability): Ability =>
  asLongAs(compare({ kind: 'temptations' }, '>=', least), ability);
const BLOCKER = bound('earlier agent');

/** The abilities of the emblem (701.54c). */
export const THE_RING: readonly Ability[] = [
  continuous(RING_BEARER, addTypes({ supertypes: ['Legendary'] })),
  cant(
    on('block', { subject: RING_BEARER }, { while: compare(statOf('power', AGENT), '>', statOf('power', SUBJECT)) }),
  ),
  tempted(2, when(attacks(RING_BEARER), act('draw', 1), discard(chosen(handOf(YOU))))),
  tempted(
    3,
    when(
      on('block', { subject: RING_BEARER, agent: creatures() }),
      later(beginning('end of combat'), sacrifice(BLOCKER, controllerOf(BLOCKER))),
    ),
  ),
  tempted(4, when(combatDamage(RING_BEARER, PLAYERS), act('loseLife', 3, OPPONENTS))),
].map((one) => workingIn(['command'], inherent('ring', one)));
