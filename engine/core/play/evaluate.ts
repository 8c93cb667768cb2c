import type { Action } from '../language/abilities';
import { EVENT_PLAYER } from '../language/builders';
import { type Dialect, dispatch, type Handle } from '../language/dialect';
import type { Amount, Comparator, Condition, CoreFilter, CoreRef, Filter, Pattern, Ref } from '../language/phrases';
import { nodesOf } from '../language/tree';
import { bind, type Scope, viewOf } from './scope';
import { isPlayer, isSame, type PastEvent, playerHandle, type Subject } from './state';
import { supposing } from './supposing';
import { current, lastKnown, subjectOf } from './view';

/** The entry points of the interpreter. Each hands a node to its game's table. */

export function resolve<D extends Dialect>(ref: Ref<D>, scope: Scope<D>): readonly Handle[] {
  return dispatch(scope.game.rules.refs, ref, scope);
}

export function matches<D extends Dialect>(filter: Filter<D>, subject: Subject<D>, scope: Scope<D>): boolean {
  const { rules, setting } = scope.game;
  return subject.object.origin === 'hidden' && setting.isPartial
    ? supposing(filter, subject, scope)
    : dispatch(rules.filters, filter, subject, scope);
}

export function amountOf<D extends Dialect>(amount: Amount<D>, scope: Scope<D>): number {
  if (typeof amount === 'number') return amount;
  return dispatch(scope.game.rules.amounts, amount as Exclude<Amount<D>, number>, scope);
}

/** A missing condition holds. */
export function holds<D extends Dialect>(condition: Condition<D> | undefined, scope: Scope<D>): boolean {
  return condition === undefined || dispatch(scope.game.rules.conditions, condition, scope);
}

/** Says whether the action was carried out. */
export function perform<D extends Dialect>(action: Action<D>, scope: Scope<D>): boolean {
  const { game } = scope;
  const outer = game.doer;
  game.doer = scope.via ?? scope.source;
  const isDone = dispatch(game.rules.actions, action, scope);
  game.doer = outer;
  return isDone;
}

export function playersOf<D extends Dialect>(ref: Ref<D>, scope: Scope<D>): string[] {
  return resolve(ref, scope)
    .filter(isPlayer)
    .map((handle) => handle.id);
}

/** The objects to act on: those still there, or which this effect has followed to another zone. */
export function objectsOf<D extends Dialect>(ref: Ref<D>, scope: Scope<D>): Subject<D>[] {
  return resolve(ref, scope).flatMap((handle) => locate(handle, scope) ?? []);
}

export function locate<D extends Dialect>(handle: Handle, scope: Scope<D>): Subject<D> | undefined {
  if (isPlayer(handle)) return undefined;
  const followed = scope.memory.followed.findLast((other) => other.id === handle.id);
  return current(viewOf(scope), handle) ?? (followed && current(viewOf(scope), followed));
}

/** The objects to read from: as they are, or as they last were. */
export function knownOf<D extends Dialect>(ref: Ref<D>, scope: Scope<D>): Subject<D>[] {
  return resolve(ref, scope).flatMap((handle) => lastKnown(viewOf(scope), handle) ?? []);
}

export function select<D extends Dialect>(filter: Filter<D>, scope: Scope<D>): Subject<D>[] {
  const view = viewOf(scope);
  const anywhere = namesZone(filter);
  const found: Subject<D>[] = [];
  for (const object of view.state.objects.values()) {
    if (anywhere ? object.zone === 'gone' : object.zone !== scope.game.rules.inPlay) continue;
    const subject = subjectOf(view, object);
    if (matches(filter, subject, scope)) found.push(subject);
  }
  return found;
}

export function namesZone<D extends Dialect>(filter: Filter<D>): boolean {
  const core = filter as CoreFilter<D>;
  if (core.kind === 'all' || core.kind === 'any') return core.of.some(namesZone);
  return core.kind === 'zone';
}

/** Whether the words cover this object or player, in whatever zone it is or was. */
export function covers<D extends Dialect>(ref: Ref<D>, handle: Handle, scope: Scope<D>, asItWas?: Subject<D>): boolean {
  const core = ref as CoreRef<D>;
  if (core.kind === 'both') return core.of.some((part) => covers(part, handle, scope, asItWas));
  if (core.kind !== 'each') return resolve(ref, scope).some((other) => isSame(other, handle));
  const subject = asItWas ?? lastKnown(viewOf(scope), handle);
  return subject !== undefined && matches(core.filter, subject, scope);
}

/** "A spell or ability" that does something is on the stack, where the source of an ability is not. */
const isOfStack = (words: unknown): boolean => nodesOf(words, 'zone').some(({ zone }) => zone === 'stack');

export function fits<D extends Dialect>(pattern: Pattern<D>, event: PastEvent<D>, scope: Scope<D>): boolean {
  const asItWas = (handle: Handle): Subject<D> | undefined =>
    event.parties?.find(({ object }) => isSame(object, handle));
  const player = event.player === undefined ? undefined : playerHandle(event.player);
  const seeing = (): Scope<D> =>
    player && pattern.player ? { ...scope, memory: bind(scope.memory, EVENT_PLAYER.name, [player]) } : scope;
  const role = (ref: Ref<D> | undefined, handle: Handle | undefined): boolean =>
    ref === undefined ||
    (handle !== undefined && covers(ref, handle, ref.kind === 'each' ? seeing() : scope, asItWas(handle)));
  return (
    dispatch(scope.game.rules.occurrences, pattern.what, event, scope) &&
    role(pattern.subject, event.subject) &&
    (role(pattern.agent, event.agent) || (isOfStack(pattern.agent) && role(pattern.agent, event.item))) &&
    role(pattern.player, player)
  );
}

export function compare(a: number, is: Comparator, b: number): boolean {
  return a < b ? is.includes('<') : a > b ? is.includes('>') : is.includes('=');
}
