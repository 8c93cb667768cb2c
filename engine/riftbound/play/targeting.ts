import type { Handle } from '../../core/language/dialect';
import { rewrite, walk } from '../../core/language/tree';
import { objectsOf, resolve } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { restrictionOn } from '../../core/play/restrictions';
import type { Objection } from '../../core/play/ruleset';
import { bind } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, isPlayer, isSame } from '../../core/play/state';
import { recheckTargets, targetsOf } from '../../core/play/targets';
import { current } from '../../core/play/view';
import { RULES } from '../citations';
import { isNamedTrigger } from '../keywords/meaning';
import { all, at, bound } from '../language/builders';
import type { Action, Filter, Kind, Ref, Target } from '../language/dialect';
import { partsOf, zonesNamed } from '../language/inspection';
import { nodesOf } from '../language/searches';
import { itemOf } from './chain';
import { attributed } from './events';
import { askLocation, isBase, isClosedTo, isUnit, locationHandle, locationName, locationsOf } from './locations';
import type { Item, Scope } from './state';

export function untargetable(target: Handle, scope: Scope): Objection | undefined {
  const { game } = scope;
  const item = isPlayer(target) ? undefined : itemOf(game.state, target);
  if (item && (item.details.pending || isSame(target, scope.source))) {
    return { reason: `${game.nameOf(target)} is not another finalized item on the chain.`, rules: [RULES.validTarget] };
  }
  const objection = restrictionOn(attributed(scope, { kind: 'choose', subject: target }), game);
  return objection && { ...objection, rules: [...objection.rules, RULES.untargetable, RULES.targetRestrictions] };
}

/** Whether some objects meet what their words ask of them as a group (355.11). */
export function fitTogether(among: Ref, handles: readonly Handle[], scope: Scope): boolean {
  const subjects = handles.flatMap((handle) => current(scope.game.view, handle) ?? []);
  const distinct = (what: 'location' | 'controller' | 'name'): number =>
    new Set(subjects.map(({ object, traits }) => (what === 'location' ? object.status.at : traits[what]))).size;
  const total = subjects.reduce((sum, { traits }) => sum + Math.max(0, traits.might), 0);
  return nodesOf(among, 'together').every(
    ({ same, different, totalMight = total }) =>
      (!same || distinct(same) <= 1) && (!different || distinct(different) === subjects.length) && total <= totalMight,
  );
}

/** The earlier targets that are in one group with this one. */
function companionsOf(among: Ref): Kind<Ref, 'bound'>[] {
  return nodesOf(among, 'together').flatMap((group) => (group.with?.kind === 'bound' ? [group.with] : []));
}

function groupOf(among: Ref, handles: readonly Handle[], scope: Scope): Handle[] {
  return [...companionsOf(among).flatMap((ref) => resolve(ref, scope)), ...handles];
}

export function targetsTogether(target: Target, handles: readonly Handle[], scope: Scope): Objection | undefined {
  if (fitTogether(target.among, groupOf(target.among, handles, scope), scope)) return undefined;
  const { game, source } = scope;
  const reason = `${game.nameOf(source)} needs ${game.rules.say.ref(target)}, and those chosen do not fit together.`;
  return { reason, rules: [RULES.targetRestrictions] };
}

/** Drops the targets that have become illegal, and cuts a group that has to a largest one that fits (355.11.b). */
export function reviewTargets(effect: Action, scope: Scope): void {
  const { game, controller: by } = scope;
  const { chosen, legal } = recheckTargets(effect, scope, RULES.illegalTarget);
  if (legal < chosen) {
    const text = `The instructions of ${game.nameOf(scope.source)} for an illegal target, and any linked to them, are ignored.`;
    game.log({ kind: 'ignored', source: scope.source, text, rules: [RULES.unaffected, RULES.linkedIgnored] });
  }
  for (const { among, as } of targetsOf(effect, scope.memory.modes)) {
    const group = groupOf(among, scope.memory.bound[as] ?? [], scope);
    if (fitTogether(among, group, scope)) continue;
    const allows = (ids: readonly string[]): boolean => {
      const kept = group.filter(({ id }) => ids.includes(id));
      const couldGrow = group.some((other) => !kept.includes(other) && fitTogether(among, [...kept, other], scope));
      return fitTogether(among, kept, scope) && !couldGrow;
    };
    const text = `The targets of ${game.nameOf(scope.source)} no longer fit together. Which of them does ${by} keep?`;
    const question = { by, text, min: 0, max: group.length, allows, rules: [RULES.targetGroup] };
    const kept = askPick(scope, group, question);
    for (const name of [as, ...companionsOf(among).map((ref) => ref.name)]) {
      scope.memory = bind(
        scope.memory,
        name,
        (scope.memory.bound[name] ?? []).filter((one) => kept.includes(one)),
      );
    }
  }
}

/** Confines an effect's targets to the battlefield bound as `hidden at`, unless their words rule it out (811.1.d). */
export function confined(effect: Action): Action {
  return rewrite(effect, (node) => {
    const { kind, among } = node as Target;
    if (kind !== 'target' || among.kind !== 'each' || liesElsewhere(among.filter)) return node;
    return { ...node, among: { ...among, filter: all(among.filter, at(bound('hidden at'))) } };
  });
}

/** A play effect whose source has left cannot tell where it was hidden, and so has no legal target (811.1.d.3.a). */
export function forgetLostHiding({ details: { ability } }: Item, scope: Scope): void {
  const isPlayEffect = ability?.kind === 'triggered' && isNamedTrigger(ability, 'play');
  if (isPlayEffect && scope.memory.bound['hidden at'] && !current(scope.game.view, scope.source))
    scope.memory = bind(scope.memory, 'hidden at', []);
}

function liesElsewhere(filter: Filter): boolean {
  const parts = partsOf(filter);
  const isAway = (part: Filter): boolean =>
    part.kind === 'not' ? part.filter.kind === 'at' : part.kind === 'at' && part.location.kind === 'baseOf';
  const zones = zonesNamed(filter);
  return parts.some(isAway) || (zones.length > 0 && !zones.includes('board'));
}

type Move = Kind<Action, 'move'>;

/** The moves in an effect's chosen modes whose destination a player chooses. */
export function openMoves(effect: Action, modes: readonly number[]): Move[] {
  const moves: Move[] = [];
  walk(effect, (node) => {
    const action = node as Action;
    if (action.kind === 'move' && 'units' in action && action.to.kind === 'destination') moves.push(action);
    if (action.kind === 'modal')
      moves.push(...modes.flatMap((mode) => (action.modes[mode] ? openMoves(action.modes[mode], []) : [])));
    return !['modal', 'triggered', 'activated'].includes(node.kind);
  });
  return moves;
}

/** Binds where a move will go (355.4), and says whether there was anywhere. `given` is the step's word for it. */
export function chooseDestination({ units, to, by: mover }: Move, scope: Scope, given?: string): boolean {
  const { game } = scope;
  const moving = objectsOf(units, scope);
  if (to.kind !== 'destination' || moving.length === 0) return true;
  const affected = {
    ...scope,
    memory: bind(
      scope.memory,
      'affected',
      moving.map(({ object }) => handleOf(object)),
    ),
  };
  const valid = locationsOf(to.among, affected).filter(
    (location) =>
      moving.some(({ object }) => object.status.at !== location) &&
      moving.every((one) => !isUnit(one) || !isClosedTo(game.view, location, one.traits.controller ?? '')),
  );
  const names = moving.map(({ object }) => game.nameOf(object)).join(', ');
  const stated = valid.find((location) => (given === 'base' ? isBase(game.state, location) : location === given));
  if (given !== undefined && !stated) {
    const place = given === 'base' ? 'base' : locationName(game, given);
    const isClosed = moving.some(({ traits }) => isClosedTo(game.view, given, traits.controller ?? ''));
    const rules = isClosed ? [RULES.moveDestination, RULES.thirdPlayer] : [RULES.moveDestination];
    refuse(`${game.nameOf(scope.source)} cannot move ${names} to ${place}.`, ...rules);
  }
  const by = (mover && locationsOf(mover, scope)[0]) ?? scope.controller;
  const location = stated ?? askLocation(scope, by, `Where does ${by} move ${names}?`, valid, RULES.moveDestination);
  if (location !== undefined) scope.memory = bind(scope.memory, to.as, [locationHandle(game.state, location)]);
  return location !== undefined;
}
