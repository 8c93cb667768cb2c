import type { Action, CoreAction, CoreRevision } from '../language/abilities';
import { type Dialect, dispatch, type Handlers } from '../language/dialect';
import type { Ref } from '../language/phrases';
import { mentions } from '../language/tree';
import { doubtText } from './doubts';
import { amountOf, perform, playersOf, resolve } from './evaluate';
import { addLasting } from './lasting';
import { naming } from './naming';
import { checked, noteUnmet } from './near-misses';
import { askMay, askModes } from './questions';
import { bind, remember, type Scope } from './scope';

export function coreActions<D extends Dialect>(): Handlers<CoreAction<D>, [Scope<D>], boolean> {
  const chooser = (by: Ref<D> | undefined, scope: Scope<D>): string | undefined =>
    by ? playersOf(by, scope)[0] : scope.controller;
  return {
    sequence: ({ of }, scope) => performAll(of, scope),
    if: ({ condition, so, otherwise }, scope) => {
      const action = checked(condition, scope) ? so : otherwise;
      if (!action) noteUnmet(condition, scope);
      return action !== undefined && perform(action, scope);
    },
    may: ({ by, action }, scope) => {
      const player = chooser(by, scope);
      return player !== undefined && askMay(scope, player, naming(scope).action(action)) && perform(action, scope);
    },
    forEach: ({ of, as, action }, scope) =>
      resolve(of, scope)
        .map((handle) => {
          scope.memory = bind(scope.memory, as, [handle]);
          return perform(action, scope);
        })
        .includes(true),
    repeat: ({ times, action }, scope) =>
      performAll(
        Array.from({ length: amountOf(times, scope) }, () => action),
        scope,
      ),
    choose: ({ ref }, scope) => resolve(ref, scope).length > 0,
    remember: ({ name, amount }, scope) => {
      scope.memory = remember(scope.memory, name, amountOf(amount, scope));
      return true;
    },
    modal: ({ modes }, scope) =>
      performAll(
        scope.memory.modes.flatMap((mode) => modes[mode] ?? []),
        scope,
      ),
    either: ({ by, of }, scope) => {
      const player = chooser(by, scope);
      const taken = player === undefined ? [] : askModes(scope, player, of, 1, 1);
      return performAll(
        taken.flatMap((mode) => of[mode] ?? []),
        scope,
      );
    },
    lasting: ({ ability, duration, uses }, scope) => addLasting(scope, ability, duration, uses),
    unread: ({ text }, scope) => {
      doubtText(scope, text);
      return false;
    },
  };
}

/** Does as much as it can, and notes after each instruction whether it was done, for "if you do". */
function performAll<D extends Dialect>(actions: readonly Action<D>[], scope: Scope<D>): boolean {
  let anyDone = false;
  for (const action of actions) {
    const done = perform(action, scope);
    if (action.kind !== 'if' || !asksWhetherDone(action)) scope.memory = remember(scope.memory, 'did', Number(done));
    anyDone ||= done;
  }
  return anyDone;
}

/** "If you do, …" and "If you don't, …" both speak of the instruction before them. */
function asksWhetherDone<D extends Dialect>(action: Action<D>): boolean {
  return 'condition' in action && mentions(action.condition, 'did');
}

export function coreRevisions<D extends Dialect>(): Handlers<
  CoreRevision<D>,
  [D['event'], Scope<D>],
  readonly D['event'][]
> {
  return {
    instead: ({ action }, _, scope) => {
      perform(action, scope);
      return [];
    },
    also: ({ action }, event, scope) => {
      perform(action, scope);
      return [event];
    },
    several: ({ of }, event, scope) =>
      of.reduce<readonly D['event'][]>(
        (events, revision) => events.flatMap((one) => dispatch(scope.game.rules.revisions, revision, one, scope)),
        [event],
      ),
  };
}
