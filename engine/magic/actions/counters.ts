import { groupBy } from '../../core/groups';
import { AFFECTED, YOU } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { amountOf, locate, playersOf, resolve } from '../../core/play/evaluate';
import { optionFor } from '../../core/play/options';
import { askValues } from '../../core/play/questions';
import { bind } from '../../core/play/scope';
import { handleOf, isPlayer } from '../../core/play/state';
import { current } from '../../core/play/view';
import { joinWords } from '../describer/english';
import type { Ref } from '../language/dialect';
import { countOf } from '../play/costs';
import { causedBy, type MagicEvent } from '../play/events';
import { carryOut, happen } from '../play/happening';
import { askAmount } from '../play/naming';
import { forbidden } from '../play/protection';
import { isPermanent, take } from '../play/selection';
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
  const most = amountOf({ kind: 'countersOn', counter, of: from }, scope);
  const by = scope.controller;
  return askAmount(
    `How many ${joinWords(counter, 'counters')} does ${by} use for ${scope.game.nameOf(scope.source)}?`,
    0,
    most,
    by,
    scope,
  );
}

/** So many in all, from whichever of these the player likes. */
function removeAmong(counter: string | undefined, count: number, among: Ref, scope: Scope): boolean {
  const { game, controller: by, source } = scope;
  const holders = resolve(among, scope).filter((one) => countOf(countersOf(one, scope, counter), counter) > 0);
  const shareOf = (ids: readonly string[], { id }: Handle): number => ids.filter((one) => one === id).length;
  const held = (one: Handle): number => countOf(countersOf(one, scope, counter), counter);
  const ids = askValues(game, {
    kind: 'divide',
    by,
    source,
    text: `From what does ${by} remove the counters?`,
    options: holders.map((one) => optionFor(game, one)),
    min: Math.min(
      count,
      holders.reduce((sum, one) => sum + held(one), 0),
    ),
    allows: (picked) => holders.every((one) => shareOf(picked, one) <= held(one)),
  });
  return carryOut(
    scope,
    holders.flatMap((subject) =>
      (counter === undefined
        ? kindsToRemove(subject, shareOf(ids, subject), scope)
        : Array<string>(shareOf(ids, subject)).fill(counter)
      ).map((kind): MagicEvent => ({ ...causedBy(scope), kind: 'removeCounters', subject, counter: kind, amount: 1 })),
    ),
  );
}

export const COUNTER_ACTIONS: ActionsOf<
  'addCounters' | 'removeCounters' | 'moveCounters' | 'addLikeCounters' | 'loyalty'
> = {
  addCounters: ({ counter, amount, to, divided, player = YOU }, scope) => {
    // Counters follow a card that the effect has exiled.
    const takers = resolve(to, scope).flatMap((handle) => {
      if (isPlayer(handle) || current(scope.game.view, handle)) return handle;
      const now = locate(handle, scope)?.object;
      return now?.zone === 'exile' ? handleOf(now) : [];
    });
    return carryOut(
      scope,
      takers.map((subject) => ({
        ...causedBy(scope),
        player: playersOf(player, scope)[0] ?? scope.controller,
        kind: 'addCounters',
        subject,
        counter,
        amount: amountFor(subject, amount, divided, scope),
        measure: amount,
      })),
    );
  },
  removeCounters: ({ counter, amount, from, anyNumber, isAmong }, scope) => {
    const stated = amount === undefined ? Number.POSITIVE_INFINITY : amountOf(amount, scope);
    const needed = anyNumber ? askHowMany(counter, from, scope) : stated;
    if (from.kind === 'each' && Number.isFinite(needed) && isAmong) return removeAmong(counter, needed, from, scope);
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
  moveCounters: ({ counter, amount, isAll, least = 0, from, to }, scope) => {
    const [givers, [taker]] = [take(from, scope, { canTake: isPermanent }), take(to, scope, { canTake: isPermanent })];
    const moves = givers.flatMap(({ object }) => {
      if (!taker || taker.object.id === object.id) return [];
      const held = countOf(countersOf(object, scope, counter), counter);
      const count = isAll
        ? held
        : amount === undefined
          ? askAmount(
              `How many counters does ${scope.controller} move from ${scope.game.nameOf(object)}?`,
              least,
              held,
              scope.controller,
              scope,
            )
          : Math.min(held, amountOf(amount, scope));
      const kinds = counter === undefined ? kindsToRemove(object, count, scope) : Array<string>(count).fill(counter);
      return [...groupBy(kinds, (kind) => kind)].flatMap(([kind, { length }]): MagicEvent[][] => {
        const event = { ...causedBy(scope), counter: kind, amount: length };
        const pair: MagicEvent[] = [
          { ...event, kind: 'removeCounters', subject: handleOf(object) },
          { ...event, kind: 'addCounters', subject: handleOf(taker.object) },
        ];
        return pair.some((one) => forbidden(one, scope.game)) ? [] : [pair];
      });
    });
    happen(
      scope,
      moves.flatMap(([removal]) => removal ?? []),
    );
    return carryOut(
      scope,
      moves.flatMap(([, placing]) => placing ?? []),
    );
  },
  addLikeCounters: ({ like, to }, scope) =>
    carryOut(
      scope,
      resolve(to, scope)
        .filter((handle) => isPlayer(handle) || current(scope.game.view, handle))
        .flatMap((subject) =>
          resolve(like, { ...scope, memory: bind(scope.memory, AFFECTED.name, [subject]) }).flatMap((model) =>
            Object.entries(countersOf(model, scope)).map(
              ([counter, amount]): MagicEvent => ({
                ...causedBy(scope),
                kind: 'addCounters',
                subject,
                counter,
                amount,
              }),
            ),
          ),
        ),
    ),
};
