import type { Dialect, Handle, Handlers } from '../language/dialect';
import type { CoreAmount, CoreCondition, CoreFilter, CoreRef, Ref } from '../language/phrases';
import { nameKey } from '../names';
import { amountOf, compare, covers, fits, holds, knownOf, matches, resolve, select } from './evaluate';
import { bind, type Scope, viewOf } from './scope';
import { chooseAmong } from './selection';
import { handleKey, handleOf, isPlayer, opponentsOf, playerHandle, type Subject, turnOrder } from './state';
import { comparing, noteHands, uncounted } from './unstated';
import { lastKnown } from './view';

export function coreRefs<D extends Dialect>(): Handlers<CoreRef<D>, [Scope<D>], readonly Handle[]> {
  const players = (scope: Scope<D>): Handle[] => turnOrder(viewOf(scope).state).map(playerHandle);
  const related = (of: Ref<D>, scope: Scope<D>, whose: (subject: Subject<D>) => string | null): Handle[] =>
    [...new Set(knownOf(of, scope).flatMap((subject) => whose(subject) ?? []))].map(playerHandle);
  return {
    self: (_, scope) => [scope.source],
    you: (_, scope) => [playerHandle(scope.controller)],
    opponents: (_, scope) => opponentsOf(viewOf(scope).state, scope.controller).map(playerHandle),
    players: (_, scope) => players(scope),
    turnPlayer: (_, scope) => [playerHandle(viewOf(scope).state.turn)],
    each: ({ filter, as }, scope) => {
      noteHands(filter, scope.game);
      const found = select(filter, scope).map(({ object }) => handleOf(object));
      if (as !== undefined) scope.memory = bind(scope.memory, as, found);
      return found;
    },
    target: ({ as }, scope) => scope.memory.bound[as] ?? [],
    chosen: (chosen, scope) => chooseAmong(chosen, scope),
    bound: ({ name }, scope) => scope.memory.bound[name] ?? [],
    controllerOf: ({ of }, scope) => related(of, scope, ({ object, traits }) => traits.controller ?? object.owner),
    ownerOf: ({ of }, scope) => related(of, scope, ({ object }) => object.owner),
    bearer: (_, scope) => {
      const view = viewOf(scope);
      const id = lastKnown(view, scope.source)?.object.attachedTo;
      if (!id) return [];
      const bearer = view.state.objects.get(id);
      return [bearer ? handleOf(bearer) : playerHandle(id)];
    },
    both: ({ of }, scope) => {
      const handles = of.flatMap((ref) => resolve(ref, scope));
      return [...new Map(handles.map((handle) => [handleKey(handle), handle])).values()];
    },
  };
}

export function coreFilters<D extends Dialect>(): Handlers<CoreFilter<D>, [Subject<D>, Scope<D>], boolean> {
  const isAmong = (name: string | null, players: Ref<D>, scope: Scope<D>): boolean =>
    name !== null && covers(players, playerHandle(name), scope);
  return {
    all: ({ of }, subject, scope) => of.every((filter) => matches(filter, subject, scope)),
    any: ({ of }, subject, scope) => of.some((filter) => matches(filter, subject, scope)),
    not: ({ filter }, subject, scope) => !matches(filter, subject, scope),
    is: ({ ref }, { object }, scope) => covers(ref, object, scope),
    type: ({ type }, { traits }) => traits.types.includes(type),
    zone: ({ zone }, { object }) => object.zone === zone,
    named: ({ name }, { traits }) => nameKey(traits.name) === nameKey(name),
    token: (_, { object }) => object.token,
    controlledBy: ({ players }, { traits }, scope) => isAmong(traits.controller, players, scope),
    ownedBy: ({ players }, { object }, scope) => isAmong(object.owner, players, scope),
    attachedTo: ({ ref }, { object }, scope) => resolve(ref, scope).some(({ id }) => id === object.attachedTo),
    stat: ({ stat, is, than }, subject, scope) =>
      compare(scope.game.rules.stat(subject, stat, scope), is, amountOf(than, scope)),
  };
}

export function coreAmounts<D extends Dialect>(): Handlers<CoreAmount<D>, [Scope<D>], number> {
  const stats = (stat: D['stat'], of: Ref<D>, scope: Scope<D>): number[] =>
    knownOf(of, scope).map((subject) => scope.game.rules.stat(subject, stat, scope));
  return {
    remembered: ({ name }, scope) => scope.memory.numbers[name] ?? 0,
    count: ({ of }, scope) => resolve(of, scope).length + uncounted(of, scope),
    statOf: ({ stat, of }, scope) => stats(stat, of, scope).reduce((a, b) => a + b, uncounted(of, scope)),
    greatest: ({ stat, of }, scope) => {
      const values = stats(stat, of, scope);
      return (values.length > 0 ? Math.max(...values) : 0) + uncounted(of, scope);
    },
    sum: ({ of }, scope) => of.reduce<number>((total, amount) => total + amountOf(amount, scope), 0),
    // Adding 0 turns -0 into 0.
    product: ({ of }, scope) => of.reduce<number>((total, amount) => total * amountOf(amount, scope), 1) + 0,
    timesThisTurn: ({ pattern }, scope) => {
      scope.game.assume('Nothing happened earlier this turn beyond what was entered.');
      return viewOf(scope).state.history.filter((event) => fits(pattern, event, scope)).length;
    },
  };
}

export function coreConditions<D extends Dialect>(): Handlers<CoreCondition<D>, [Scope<D>], boolean> {
  return {
    and: ({ of }, scope) => of.every((condition) => holds(condition, scope)),
    or: ({ of }, scope) => of.some((condition) => holds(condition, scope)),
    unless: ({ condition }, scope) => !holds(condition, scope),
    compare: ({ amount, is, than }, scope) => {
      const [a, b] = comparing(scope.game, () => [amountOf(amount, scope), amountOf(than, scope)]);
      return !Number.isNaN(a + b) && compare(a, is, b);
    },
    matches: ({ ref, filter }, scope) => {
      const subjects = knownOf(ref, scope);
      return subjects.length > 0 && subjects.every((subject) => matches(filter, subject, scope));
    },
    turnOf: ({ players }, scope) =>
      resolve(players, scope).some((handle) => isPlayer(handle) && handle.id === viewOf(scope).state.turn),
    did: (_, scope) => scope.memory.numbers.did === 1,
  };
}
