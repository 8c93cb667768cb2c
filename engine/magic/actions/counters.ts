import type { Handle } from '../../core/language/dialect';
import { amountOf, resolve } from '../../core/play/evaluate';
import { askValues } from '../../core/play/questions';
import { handleOf, isPlayer } from '../../core/play/state';
import { current } from '../../core/play/view';
import type { Ref } from '../language/dialect';
import { countOf } from '../play/costs';
import { causedBy } from '../play/events';
import { carryOut, happen } from '../play/happening';
import { take } from '../play/selection';
import type { Scope, Subject } from '../play/state';
import { countersOf } from '../play/unstated';
import { amountFor } from './damage';
import type { ActionsOf } from './table';

function kindsToRemove(holder: Handle, count: number, scope: Scope): readonly string[] {
  const counters = countersOf(holder, scope);
  const options = Object.keys(counters).map((value) => ({ value, label: `${value} counter` }));
  const min = Math.min(count, countOf(counters, undefined));
  const allows = (kinds: readonly string[]): boolean =>
    kinds.every((kind) => kinds.filter((one) => one === kind).length <= (counters[kind] ?? 0));
  const text = `Which counters does ${scope.controller} remove from ${scope.game.nameOf(holder)}?`;
  return askValues(scope.game, {
    kind: 'divide',
    by: scope.controller,
    source: scope.source,
    text,
    options,
    min,
    allows,
  });
}

function askHowMany(counter: string | undefined, from: Ref, scope: Scope): number {
  const { game, controller: by, source } = scope;
  const most = amountOf({ kind: 'countersOn', counter, of: from }, scope);
  const options = Array.from({ length: most + 1 }, (_, count) => ({ value: String(count), label: String(count) }));
  const text = `How many ${counter} counters does ${by} use for ${game.nameOf(source)}?`;
  return Number(askValues(game, { kind: 'name', by, source, text, options })[0]);
}

export const COUNTER_ACTIONS: ActionsOf<'addCounters' | 'removeCounters' | 'loyalty'> = {
  addCounters: ({ counter, amount, to, divided }, scope) => {
    const takers = resolve(to, scope).filter((handle) => isPlayer(handle) || current(scope.game.view, handle));
    return carryOut(
      scope,
      takers.map((subject) => ({
        ...causedBy(scope),
        kind: 'addCounters',
        subject,
        counter,
        amount: amountFor(subject, amount, divided, scope),
        measure: amount,
      })),
    );
  },
  removeCounters: ({ counter, amount, from, anyNumber }, scope) => {
    const stated = amount === undefined ? Number.POSITIVE_INFINITY : amountOf(amount, scope);
    const needed = anyNumber ? askHowMany(counter, from, scope) : stated;
    const canTake = ({ object }: Subject): boolean => countOf(countersOf(object, scope, counter), counter) > 0;
    const holders =
      from.kind === 'chosen'
        ? take(from, scope, { canTake }).map(({ object }) => handleOf(object))
        : resolve(from, scope);
    const events = holders
      .filter((handle) => isPlayer(handle) || current(scope.game.view, handle))
      .flatMap((subject) => {
        const base = { ...causedBy(scope), kind: 'removeCounters', subject } as const;
        if (counter !== undefined)
          return [{ ...base, counter, amount: Math.min(needed, countersOf(subject, scope, counter)[counter] ?? 0) }];
        return kindsToRemove(subject, needed, scope).map((kind) => ({ ...base, counter: kind, amount: 1 }));
      });
    return carryOut(scope, events);
  },
  loyalty: ({ amount }, scope) => {
    const change = amountOf(amount, scope);
    happen(scope, [
      {
        ...causedBy(scope),
        kind: change > 0 ? 'addCounters' : 'removeCounters',
        subject: scope.source,
        counter: 'loyalty',
        amount: Math.abs(change),
      },
    ]);
    return true;
  },
};
