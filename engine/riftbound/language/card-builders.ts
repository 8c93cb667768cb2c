import type { BuiltIn } from '../../core/cards/source';
import { FOREVER, OPPONENTS, OTHER, SELF, THIS_TURN, YOU } from '../../core/language/builders';
import type { Change, PlainKeyword, SummedKeyword } from './abilities';
import type { Cost } from './actions';
import * as build from './builders';
import type {
  Ability,
  AbilityOf,
  Action,
  Card,
  Condition,
  Filter,
  Pattern,
  Ref,
  Revision,
  Riftbound,
  Rule,
} from './dialect';

/** Shorthand for writing built-in cards, on top of the language's own builders. */

export * from '../../core/language/builders';
export * from './builders';

const { act, at, each, sequence, target, BATTLEFIELDS, EVERYWHERE, UNIT } = build;

export type BuiltInCard = BuiltIn<Riftbound>;

interface Facts extends Partial<Omit<Card, 'name' | 'abilities'>> {
  /** Fingerprints: of the current wording, and of the one that errata outdated. */
  readonly wording: string;
  readonly outdated?: string;
  readonly aliases?: readonly string[];
}

const ofType =
  (type: string) =>
  (name: string, { wording, outdated, aliases, ...facts }: Facts, ...abilities: readonly Ability[]): BuiltInCard => {
    const blank = {
      supertypes: [],
      tags: [],
      domains: [],
      energy: 0,
      power: 0,
      might: 0,
      mightBonus: 0,
      effectText: [],
    };
    const card = { name, types: [type], ...blank, ...facts, abilities };
    return { card, aliases, wordings: [wording], outdated: outdated ? [outdated] : [] };
  };

type Maker = ReturnType<typeof ofType>;
export const unit: Maker = ofType('Unit');
export const spell: Maker = ofType('Spell');
export const gear: Maker = ofType('Gear');
export const legend: Maker = ofType('Legend');
export const battlefield: Maker = ofType('Battlefield');

export const ACTION: Ability = build.plain('Action');
export const REACTION: Ability = build.plain('Reaction');
export const HIDDEN: Ability = build.plain('Hidden');
export const AT_A_BATTLEFIELD: Filter = at(BATTLEFIELDS);
export const IS_HERE: Filter = at(build.HERE);
export const IT: Ref = build.targeted();

export const units = (...filters: readonly Filter[]): Ref => each(UNIT, ...filters);
export const aUnit = (...filters: readonly Filter[]): Ref => target(units(...filters));
export const secondUnit = (...filters: readonly Filter[]): Ref => target(units(...filters), 2);
export const aSpell = (...filters: readonly Filter[]): Ref =>
  target(each(build.SPELL, build.zone('stack'), ...filters));
export const otherFriends = (...filters: readonly Filter[]): Ref => units(OTHER, build.FRIENDLY, ...filters);
export const inTrash = (...filters: readonly Filter[]): Ref =>
  each(...filters, build.zone('trash'), build.ownedBy(YOU));
export const picked = (among: Ref, as = 'chosen 1', by?: Ref): Ref => ({
  kind: 'chosen',
  among,
  min: 1,
  max: 1,
  as,
  by,
});
export const atMost = (stat: 'might' | 'energy' | 'power', than: number): Filter => ({
  kind: 'stat',
  stat,
  is: '<=',
  than,
});
export const WEAKER: Filter = { kind: 'stat', stat: 'might', is: '<', than: build.statOf('might', SELF) };
export const iAm = (...filters: readonly Filter[]): Condition => build.matching(SELF, ...filters);

export const draw = (amount: number): Action => build.counted('draw', amount);
export const kill = (ref: Ref): Action => act('kill', ref);
export const gains = (keyword: PlainKeyword): Change => build.grant(build.plain(keyword));
export const gainsValue = (keyword: SummedKeyword, value = 1): Change => build.grant(build.summed(keyword, value));
export const pump = (ref: Ref, by: number, minimum?: number): Action => build.give(ref, [build.might(by, minimum)]);
export const forGood = (ref: Ref, ...changes: readonly Change[]): Action => build.give(ref, changes, FOREVER);
export const rescue = (ref: Ref): Action => sequence(act('heal', ref), act('exhaust', ref), act('recall', ref));
export const token = (
  name: string,
  might?: number,
  more: { to?: Ref; enters?: 'ready' | 'exhausted' } = {},
): Action => ({
  kind: 'playToken',
  token: { name, might, enters: more.enters },
  count: 1,
  to: more.to,
});
export const GOLD: Action = token('Gold', undefined, { enters: 'exhausted' });
/** Has other players carry out an instruction, in which each of them is `ACTOR`. */
export const byEach = (players: Ref, action: Action): Action => ({
  kind: 'forEach',
  of: players,
  as: 'player',
  action,
});
export const thisTurn = (ability: Ability, uses?: number): Action => ({
  kind: 'lasting',
  ability,
  duration: THIS_TURN,
  uses,
});

export const does = (...actions: readonly Action[]): Ability => ({ kind: 'spell', effect: sequence(...actions) });
export const when = (on: Pattern | readonly Pattern[], ...actions: readonly Action[]): AbilityOf<'triggered'> => ({
  kind: 'triggered',
  on: [on].flat(),
  effect: sequence(...actions),
});
export const activated = (costs: readonly Cost[], ...actions: readonly Action[]): AbilityOf<'activated'> => ({
  kind: 'activated',
  costs,
  effect: sequence(...actions),
});
export const passive = (affects: Ref, ...changes: readonly Change[]): Ability => ({
  kind: 'continuous',
  affects,
  changes,
});
export const replace = (on: Pattern | readonly Pattern[], revision: Revision): AbilityOf<'replacement'> => ({
  kind: 'replacement',
  on: [on].flat(),
  revision,
});
export const instead = (...actions: readonly Action[]): Revision => ({ kind: 'instead', action: sequence(...actions) });
export const ruleEffect = (stated: Rule): Ability => ({ kind: 'rule', rule: stated });
/** A rule about playing the card itself. */
export const ownRule = (stated: Rule): Ability => ({ ...ruleEffect(stated), zones: EVERYWHERE });
export const forbid = (pattern: Pattern, except?: Pattern): Rule => ({ kind: 'forbid', pattern, except });
export const whileSo = (condition: Condition, ability: Ability): Ability => ({ ...ability, while: condition });
export const whileEmpowered = (ability: Ability): Ability => ({
  ...whileSo(iAm(build.state('empowered')), ability),
  terms: { dependent: ['Empowered'] },
});
export const repeat = (energy: number, power = 0): Ability =>
  build.keywordAbility({ kind: 'Repeat', costs: [build.pay(energy, power)] });
export const flow = (energy: number, power = 0): Ability =>
  build.keywordAbility({ kind: 'Flow', costs: [build.pay(energy, power)] });
export const alsoCosts = (cost: Cost, optional = false): Ability =>
  ownRule({ kind: 'additionalCost', of: SELF, costs: [cost], optional });

export const MOVES: Pattern = { what: { kind: 'move' }, subject: SELF };
export const ENTERS: Pattern = { what: { kind: 'enter' }, subject: SELF };
export const ENTERS_READY: Ability = { ...replace(ENTERS, { kind: 'entering', exhausted: false }), zones: EVERYWHERE };
export const damageTo = (subject: Ref): Pattern => ({ what: { kind: 'damage' }, subject });
export const untargetable = (subject: Ref): Ability =>
  ruleEffect(forbid({ what: { kind: 'choose' }, subject, player: OPPONENTS }));
