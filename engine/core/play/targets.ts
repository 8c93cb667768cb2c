import { listOf } from '../describer/english';
import type { Action, Modal, TriggeredAbility } from '../language/abilities';
import type { Dialect, Handle } from '../language/dialect';
import type { Filter, Target } from '../language/phrases';
import { nodesOf, unreadIn, walk } from '../language/tree';
import type { Citation } from '../result';
import { howItFits } from './as-found';
import { breach } from './breach';
import { playersOf, resolve } from './evaluate';
import { refuse } from './interruptions';
import { misfits } from './misfits';
import { askModes } from './questions';
import type { Objection } from './ruleset';
import { bind, type Scope } from './scope';
import { askPick, boundsOf } from './selection';
import { isPlayer, isSame } from './state';
import { noteShortage } from './unstated';
import { current } from './view';

/** Binds the illegal targets that the players went on with. */
const ANYWAY = 'taken anyway';

/** The nodes of one kind that belong to this effect: in its chosen modes, and not in abilities that it makes. */
function ownNodes<D extends Dialect, N>(effect: unknown, kind: string, modes: readonly number[]): N[] {
  const found: N[] = [];
  walk(effect, (node) => {
    if (node.kind === kind) found.push(node as N);
    if (node.kind === 'modal') {
      for (const mode of modes) found.push(...ownNodes<D, N>((node as Modal<D>).modes[mode], kind, []));
    }
    if (node.kind === 'triggered') found.push(...ownNodes<D, N>((node as TriggeredAbility<D>).on, kind, []));
    return !['modal', 'triggered', 'activated', 'spell'].includes(node.kind);
  });
  return found;
}

/** An effect's targets in the order of its text. */
export function targetsOf<D extends Dialect>(effect: Action<D>, modes: readonly number[]): Target<D>[] {
  const targets = [...new Map(ownNodes<D, Target<D>>(effect, 'target', modes).map((one) => [one.as, one])).values()];
  return targets.sort((a, b) => a.as.localeCompare(b.as, 'en', { numeric: true }));
}

/** Settles an effect's modes, from the step or by asking. */
export function chooseModes<D extends Dialect>(
  effect: Action<D>,
  scope: Scope<D>,
  given?: number | readonly number[],
): void {
  const [modal] = ownNodes<D, Modal<D>>(effect, 'modal', []);
  if (!modal) return;
  const { min, max, copies = 1 } = modal;
  const named = given === undefined ? (copies > 1 ? askRepeatedModes(modal, scope) : undefined) : [given].flat();
  const stated = named && [
    ...new Set(
      named.map(
        (mode, place) =>
          (mode - 1) * copies + Math.min(copies - 1, named.slice(0, place).filter((one) => one === mode).length),
      ),
    ),
  ];
  if (stated && (stated.length < min || stated.length > max || stated.some((mode) => !modal.modes[mode]))) {
    const wanted = min === max ? min : `${min} to ${max}`;
    const name = scope.game.nameOf(scope.source);
    refuse(`${name} takes ${wanted} of its ${modal.modes.length / copies} modes.`, scope.game.rules.cite.modes);
  }
  const modes = stated?.sort((a, b) => a - b) ?? askModes(scope, scope.controller, modal.modes, min, max);
  scope.memory = { ...scope.memory, modes };
}

function askRepeatedModes<D extends Dialect>({ modes, max, copies = 1 }: Modal<D>, scope: Scope<D>): number[] {
  const distinct = modes.filter((_, place) => place % copies === 0);
  return Array.from({ length: max }, () => askModes(scope, scope.controller, distinct, 1, 1))
    .flat()
    .map((mode) => mode + 1);
}

/** Why this object or player cannot be this target just now. */
function targetObjection<D extends Dialect>(target: Target<D>, handle: Handle, scope: Scope<D>): Objection | undefined {
  const { game } = scope;
  if (resolve(target.among, scope).some((other) => isSame(other, handle)))
    return game.rules.untargetable(handle, scope);
  const isAway = (game.state.objects.get(handle.id)?.zone ?? game.rules.inPlay) !== game.rules.inPlay;
  const why =
    misfits(target.among, handle, scope).find((clause) => !/^here|not there$/.test(clause)) ??
    `${game.nameOf(handle)} ${isAway ? 'is not there' : 'does not fit'}`;
  const reason = `${game.nameOf(scope.source)} needs ${game.rules.say.ref(target)}, and ${why}.`;
  return { reason, rules: [game.rules.cite.targets] };
}

export function legalTargets<D extends Dialect>(target: Target<D>, scope: Scope<D>): Handle[] {
  return resolve(target.among, scope).filter((handle) => !scope.game.rules.untargetable(handle, scope));
}

/**
 * Binds an effect's targets: those that the step gives, in the order of the text, and then by asking.
 * An illegal one refuses the step. Returns them all, or undefined where there are too few to choose.
 */
export function chooseTargets<D extends Dialect>(
  effect: Action<D>,
  scope: Scope<D>,
  given?: readonly Handle[],
): Handle[] | undefined {
  const { game } = scope;
  const targets = targetsOf(effect, scope.memory.modes);
  const rest = [...(given ?? [])];
  const name = game.nameOf(scope.via ?? scope.source);
  for (const [index, target] of targets.entries()) {
    const { min, max } = boundsOf(target, scope);
    const later = targets.slice(index + 1);
    const taken = takeGiven(target, rest, later, scope);
    if (given === undefined || taken.length < min) {
      const others = legalTargets(target, scope).filter((handle) => !taken.some((one) => isSame(one, handle)));
      if (taken.length + others.length < Math.max(1, min)) noteShortage(target.among, scope);
      if (taken.length + others.length < min) return undefined;
      const [by = scope.controller] = target.by ? playersOf(target.by, scope) : [];
      const text = `What does ${by} choose for ${name}: ${game.rules.say.ref(target)}?`;
      const allows = (ids: readonly string[]): boolean =>
        !game.rules.targetsTogether?.(target, [...taken, ...others.filter(({ id }) => ids.includes(id))], scope);
      taken.push(...askPick(scope, others, { by, text, allows, min: min - taken.length, max: max - taken.length }));
    }
    if (taken.length < min) return undefined;
    const objection = game.rules.targetsTogether?.(target, taken, scope);
    if (objection) refuse(objection.reason, ...objection.rules);
    if (game.transcript.step.triedFor === 'may') logLegal(target, taken, scope);
    scope.memory = bind(scope.memory, target.as, taken);
  }
  // Unread words may have targets of their own.
  if (rest[0] && unreadIn(effect).length === 0)
    refuse(`${name} cannot take ${game.nameOf(rest[0])} as a further target.`, game.rules.cite.targets);
  return targets.flatMap((target) => scope.memory.bound[target.as] ?? []);
}

/** For a step that is only tried. */
function logLegal<D extends Dialect>(target: Target<D>, taken: readonly Handle[], scope: Scope<D>): void {
  const { game } = scope;
  const [first, second] = taken;
  if (!first) return;
  const wanted = game.rules.say.ref(target);
  for (const handle of taken) game.rules.allowDespiteGuards?.(handle, scope);
  game.log({
    kind: 'allowed',
    source: scope.via ?? scope.source,
    objects: taken,
    text: `${listOf(taken.map((one) => game.nameOf(one)))} ${second ? 'are legal choices' : 'is a legal choice'} for “${wanted}”.`,
    rules: [game.rules.cite.targets],
    target: { wanted, fact: second ? undefined : howItFits(target.among, first, scope) },
  });
}

/**
 * Refuses a step for want of a target, with what the target would have to be. If nothing else of its type is in
 * play, it may only not be entered.
 */
export function refuseUntargeted<D extends Dialect>(
  effect: Action<D>,
  scope: Scope<D>,
  refusal: string,
  rule: Citation,
): never {
  const { rules } = scope.game;
  const target = targetsOf(effect, scope.memory.modes).find(({ as }) => !scope.memory.bound[as]);
  if (!target) return refuse(refusal, rule);
  const types = nodesOf(target.among, 'type').map(({ type }): Filter<D> => ({ kind: 'type', type }));
  const ofType: Filter<D>[] = types.length > 0 ? [{ kind: 'any', of: types }] : [];
  const othersIn = (zone: string): Handle[] =>
    resolve({ kind: 'each', filter: { kind: 'all', of: [{ kind: 'zone', zone }, ...ofType] } }, scope).filter(
      (one) => !isSame(one, scope.source),
    );
  if (othersIn(rules.inPlay).length === 0) noteShortage(target.among, scope, true);
  // Where only one object is in question, the players want to hear what is wrong with it.
  const players = resolve(target.among, scope).filter(isPlayer);
  const [only, rival] = players.length > 0 ? players : othersIn(nodesOf(target.among, 'zone')[0]?.zone ?? rules.inPlay);
  const objection = only && !rival ? targetObjection(target, only, scope) : undefined;
  return objection ? refuse(`${refusal} ${objection.reason}`, rule, ...objection.rules) : refuse(refusal, rule);
}

/** Moves this target's share from the front of `rest`, leaving enough for the later ones. */
function takeGiven<D extends Dialect>(
  target: Target<D>,
  rest: Handle[],
  later: readonly Target<D>[],
  scope: Scope<D>,
): Handle[] {
  const { min, max } = boundsOf(target, scope);
  const needed = later.reduce((sum, other) => sum + boundsOf(other, scope).min, 0);
  const taken: Handle[] = [];
  for (let next = rest[0]; next && taken.length < max; next = rest[0]) {
    const isRepeat = taken.some((one) => isSame(one, next));
    const objection = isRepeat
      ? { reason: `${scope.game.nameOf(next)} is chosen twice for one target.`, rules: [scope.game.rules.cite.targets] }
      : targetObjection(target, next, scope);
    if (taken.length >= min && later.length > 0 && (objection || rest.length <= needed)) break;
    if (objection) {
      breach(scope.game, objection.reason, ...objection.rules);
      scope.memory = bind(scope.memory, ANYWAY, [...(scope.memory.bound[ANYWAY] ?? []), next]);
    }
    taken.push(...rest.splice(0, 1));
  }
  return taken;
}

/** Unbinds the targets that have become illegal, logging each, and says how many there were and are. */
export function recheckTargets<D extends Dialect>(
  effect: Action<D>,
  scope: Scope<D>,
  rule: Citation,
): { readonly chosen: number; readonly legal: number } {
  const asChosen = { ...scope };
  const isTakenAnyway = (handle: Handle): boolean =>
    (scope.memory.bound[ANYWAY] ?? []).some((one) => isSame(one, handle));
  const counts = { chosen: 0, legal: 0 };
  for (const target of targetsOf(effect, scope.memory.modes)) {
    const chosen = scope.memory.bound[target.as] ?? [];
    const legal = chosen.filter((handle) => isTakenAnyway(handle) || !targetObjection(target, handle, asChosen));
    for (const handle of chosen.filter((one) => !legal.includes(one))) logIllegal(target, handle, asChosen, rule);
    scope.memory = bind(scope.memory, target.as, legal);
    counts.chosen += chosen.length;
    counts.legal += legal.length;
  }
  return counts;
}

function logIllegal<D extends Dialect>(target: Target<D>, handle: Handle, scope: Scope<D>, rule: Citation): void {
  const { game, source } = scope;
  const name = game.nameOf(handle);
  const hasLeft = !isPlayer(handle) && !current(game.view, handle);
  const [fact] = hasLeft ? ['it has left its zone'] : misfits(target.among, handle, scope);
  const objection = fact ? undefined : game.rules.untargetable(handle, scope);
  const cause = fact ?? (objection?.guard && `${name} has ${objection.guard}`);
  game.log({
    kind: 'mistargeted',
    source,
    objects: [handle],
    text: `${name} is no longer a legal target for ${game.nameOf(source)}${cause ? `, as ${cause}` : ''}.`,
    rules: [rule],
    target: { wanted: game.rules.say.ref(target), fact, hasLeft, isGuarded: objection !== undefined },
  });
}
