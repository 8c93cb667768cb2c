import { amountOf, perform, playersOf, resolve } from '../../core/play/evaluate';
import { handleOf, playerHandle } from '../../core/play/state';
import { current } from '../../core/play/view';
import type { Arrival } from '../language/actions';
import { FACE_DOWN, isDoubleFaced } from '../language/card';
import type { Action, Ref } from '../language/dialect';
import type { Zone } from '../language/phrases';
import { nodesOf } from '../language/searches';
import { fix, withExceptions } from '../layers/fixing';
import { canSacrifice } from '../play/costs';
import { type Entering, type MagicEvent, moving, zoneOf } from '../play/events';
import { carryOut } from '../play/happening';
import { forPlayers, isPermanent, isSeveral, take } from '../play/selection';
import type { Scope, Subject } from '../play/state';
import { stacked } from './library';
import type { ActionsOf } from './table';

export function entryOf(arrival: Arrival, owner: string | null, player: string, scope: Scope): Entering {
  const { tapped, attacking, faceDown, position, controller, counters, being, attachedTo } = arrival;
  const counts = counters && { [counters.counter]: amountOf(counters.amount, scope) };
  return {
    tapped: tapped ?? false,
    faceDown: faceDown ?? false,
    face: arrival.transformed ? 1 : 0,
    attacking: typeof attacking === 'object' ? resolve(attacking, scope) : attacking,
    position: arrival.beneath === undefined ? position : amountOf(arrival.beneath, scope) + 1,
    controller: (controller === 'owner' ? owner : controller && playersOf(controller, scope)[0]) ?? player,
    attachedTo: attachedTo && (resolve(attachedTo, scope)[0]?.id ?? null),
    counters: counts ?? {},
    exileCounters: counts,
    ...(being &&
      (faceDown
        ? { faceDownAs: withExceptions(FACE_DOWN, being, scope) }
        : {
            being: [{ label: scope.game.nameOf(scope.source), changes: being.flatMap((change) => fix(change, scope)) }],
          })),
    exiledBy: scope.via ?? scope.source,
  };
}

/** A token that has left the battlefield goes nowhere else (111.8), and only a double-faced card can enter transformed (712.14a). */
function canMove({ object }: Subject, to: Zone, { transformed }: Arrival): boolean {
  if (
    !zoneOf(object) ||
    object.status.standsFor ||
    (object.token && object.zone !== 'battlefield' && object.zone !== 'stack')
  )
    return false;
  return (object.zone !== to || to === 'library') && (!transformed || isDoubleFaced(object.card));
}

/** The zone changes that an instruction calls for, with its choices made. */
export function movesOf(action: Action & { kind: 'move' }, scope: Scope): MagicEvent[] {
  const { game } = scope;
  const { what, to, position } = action;
  return forPlayers(action.who, scope, (player) => {
    const objects = take(what, scope, {
      by: player,
      canTake: (subject) =>
        canMove(subject, to, action) && !game.state.table.underWay.arriving?.includes(subject.object.id),
    }).map(({ object }) => object);
    const isOrdered =
      to === 'library' && position !== 'shuffled' && new Set(objects.map(({ owner }) => owner)).size === 1;
    const ordered =
      isOrdered && position !== 'bottom' ? stacked(objects, action.randomOrder ? 'judge' : player, scope) : objects;
    return ordered.map((object) => moving(object, to, scope, undefined, entryOf(action, object.owner, player, scope)));
  }).flat();
}

/** A library is shuffled even where nothing came to be put into it (701.24c-d). */
function shuffleAnyway({ who, what }: Action & { kind: 'move' }, events: readonly MagicEvent[], scope: Scope): void {
  const { game } = scope;
  const named = ['self', 'bound', 'target', 'bearer'].includes(what.kind) ? resolve(what, scope) : [];
  const stated = nodesOf(what, 'ownedBy').flatMap(({ players }) =>
    who.kind !== 'you' ? playersOf(who, scope) : isSeveral(players) ? [] : playersOf(players, scope),
  );
  const done = events.map(({ subject }) => game.object(subject.id)).filter(({ zone }) => zone === 'library');
  for (const name of new Set([...named.map(({ id }) => game.state.objects.get(id)?.owner), ...stated]))
    if (name && !done.some(({ owner }) => owner === name))
      perform({ kind: 'shuffle', who: { kind: 'player', name } }, scope);
}

export function sacrificesOf({ who, what }: { readonly who: Ref; readonly what: Ref }, scope: Scope): MagicEvent[] {
  return forPlayers(who, scope, (player) => {
    const canTake = canSacrifice(player, scope);
    const picked = take(what, scope, { by: player, canTake });
    // Where a "can't" leaves nothing to choose, the attempt still goes in the log.
    const barred =
      picked.length > 0
        ? []
        : take(what.kind === 'chosen' ? what.among : what, scope).filter(
            (one) => isPermanent(one) && one.traits.controller === player && !canTake(one),
          );
    return [...picked, ...barred.slice(0, 1)].map(({ object }) => ({
      ...moving(object, 'graveyard', scope, 'sacrifice'),
      player,
    }));
  }).flat();
}

export const MOVING: ActionsOf<'move' | 'destroy' | 'sacrifice' | 'discard'> = {
  move: (action, scope) => {
    const { game } = scope;
    const { untilSourceLeaves, untilDethroned } = action;
    if (untilSourceLeaves && current(game.view, scope.source)?.object.zone !== 'battlefield') return false;
    const events = movesOf(action, scope);
    const isDone = carryOut(scope, events);
    if (action.position === 'shuffled') shuffleAnyway(action, events, scope);
    if (untilSourceLeaves || untilDethroned) {
      const until = untilDethroned ? playerHandle(scope.controller) : scope.source;
      const exiledUntil = events.flatMap(({ subject, from: to = 'battlefield' }) => {
        const card = game.object(subject.id);
        return card.zone === 'exile'
          ? [handleOf(card), ...(card.status.leftWith ?? [])].map((one) => ({ card: one, until, to }))
          : [];
      });
      game.updateTable({ exiledUntil: [...game.state.table.exiledUntil, ...exiledUntil] });
    }
    return isDone;
  },
  destroy: ({ what, noRegeneration }, scope) =>
    carryOut(
      scope,
      take(what, scope, { canTake: isPermanent }).map(({ object }) => ({
        ...moving(object, 'graveyard', scope, 'destroy'),
        noRegeneration,
      })),
    ),
  sacrifice: (action, scope) => carryOut(scope, sacrificesOf(action, scope)),
  discard: ({ who, what }, scope) => {
    const events = forPlayers(who, scope, (player) =>
      take(what, scope, { by: player, canTake: ({ object }) => object.zone === 'hand' && object.owner === player }).map(
        ({ object }) => ({ ...moving(object, 'graveyard', scope, 'discard'), player }),
      ),
    );
    return carryOut(scope, events.flat()) || what.kind === 'each';
  },
};
