import { YOU } from '../../core/language/builders';
import type { Handle, Handlers } from '../../core/language/dialect';
import { amountOf, holds, playersOf, resolve } from '../../core/play/evaluate';
import { coreRefs } from '../../core/play/phrases';
import { bind, viewOf } from '../../core/play/scope';
import type { Memory } from '../../core/play/state';
import { handleOf, isPlayer, isSame, playerAfter, playerHandle, teamOf, turnOrder } from '../../core/play/state';
import { current, lastKnown } from '../../core/play/view';
import { BATTLEFIELDS, baseOf } from '../language/builders';
import type { Ref, Riftbound } from '../language/dialect';
import { zonesNamed } from '../language/inspection';
import { chooseNow, inPlayingOrder } from './choosing';
import { locationHandle } from './locations';
import type { Scope, Subject } from './state';
import { spreadHands, topOfDeck } from './unnamed';

/**
 * The objects whose information an effect can read: those still there, and those that it saw leave
 * (359.3.e.13). Of any other there is nothing to know (359.3.e.12).
 */
export function readable(ref: Ref, scope: Scope): Subject[] {
  const view = viewOf(scope);
  return resolve(ref, scope).flatMap((handle) => {
    const looksBack =
      scope.view !== undefined ||
      (ref.kind === 'bound' && ref.name === 'shown') ||
      scope.memory.followed.some(({ id, incarnation }) => id === handle.id && incarnation > handle.incarnation);
    return (looksBack ? lastKnown(view, handle) : current(view, handle)) ?? [];
  });
}

/** What the source showed off as it was played, which all of its abilities know (832.1.c.1). */
export function playMemory(scope: Scope): Memory {
  return (
    (!scope.memory.bound.shown && lastKnown(viewOf(scope), scope.source)?.object.status.play?.memory) || scope.memory
  );
}

/** A trigger notes its event's places as it goes on the chain, and its "if" is tested before that. */
function placeOfEvent(name: string, { game: { state, view }, memory }: Scope): Handle[] {
  const [subject] = name === 'place' || name === 'origin' ? (memory.bound.subject ?? []) : [];
  const event = subject && state.history.findLast((one) => isSame(one.subject, subject));
  const place = event?.at ?? (subject && lastKnown(view, subject)?.object.status.at);
  const at = name === 'place' ? place : event?.kind === 'move' && event.from;
  return at ? [locationHandle(state, at)] : [];
}

const unique = (names: readonly (string | null)[]): string[] => [...new Set(names.flatMap((name) => name ?? []))];
const core = coreRefs<Riftbound>();

export const REFS: Handlers<Ref, [Scope], readonly Handle[]> = {
  ...core,
  you: (node, scope) => {
    // 190.6.d: while a battlefield has no controller, its own text speaks of nobody.
    const object =
      scope.view && scope.lasting === undefined ? scope.game.state.objects.get(scope.source.id) : undefined;
    const isUncontrolled = object?.controller === null && object.status.at === object.id;
    return isUncontrolled || scope.memory.numbers.uncontrolled ? [] : core.you(node, scope);
  },
  team: (_, scope) => {
    const [you] = resolve(YOU, scope);
    return you ? teamOf(viewOf(scope).state, you.id).map(playerHandle) : [];
  },
  each: (node, scope) => {
    if (!scope.view && zonesNamed(node.filter).includes('hand')) spreadHands(scope.game, Number.POSITIVE_INFINITY);
    return core.each(node, scope);
  },
  chosen: (chosen, scope) => chooseNow(chosen, scope),
  bound: ({ name }, scope) =>
    (name === 'shown' ? playMemory(scope) : scope.memory).bound[name] ?? placeOfEvent(name, scope),
  controllerOf: ({ of }, scope) => unique(readable(of, scope).map(({ traits }) => traits.controller)).map(playerHandle),
  locationOf: ({ of }, scope) =>
    unique(readable(of, scope).map(({ object }) => object.status.at)).map((at) =>
      locationHandle(viewOf(scope).state, at),
    ),
  baseOf: ({ of }, scope) =>
    unique(
      resolve(of, scope).map((one) =>
        isPlayer(one) ? one.id : (lastKnown(viewOf(scope), one)?.traits.controller ?? null),
      ),
    ).map(playerHandle),
  destination: ({ as }, scope) => scope.memory.bound[as] ?? [],
  topCards: ({ count, of }, scope) =>
    playersOf(of, scope).flatMap((name) => topOfDeck(scope, name, amountOf(count, scope))),
  thisCard: (_, scope) => {
    const card = viewOf(scope).state.objects.get(scope.source.id);
    const wasOnChain = lastKnown(viewOf(scope), scope.source)?.object.zone === 'stack';
    return card && wasOnChain && card.incarnation === scope.source.incarnation + 1 ? [handleOf(card)] : [scope.source];
  },
  thisCardEver: (_, { game, source: { id } }) =>
    Array.from({ length: game.object(id).incarnation }, (_, index) => ({ id, incarnation: index + 1 })),
  equipment: (_, scope) => [scope.via ?? scope.source],
  side: ({ role }, scope) => unique([viewOf(scope).state.table.showdown?.combat?.[role] ?? null]).map(playerHandle),
  fromNextPlayer: ({ of }, scope) => {
    const { state } = viewOf(scope);
    const players = playersOf(of, scope);
    return turnOrder(state, playerAfter(state, scope.controller))
      .filter((name) => players.includes(name))
      .map(playerHandle);
  },
  playersWhere: ({ condition }, scope) =>
    turnOrder(viewOf(scope).state)
      .map(playerHandle)
      .filter((player) => holds(condition, { ...scope, memory: bind(scope.memory, 'candidate', [player]) })),
  inChosenOrder: ({ of }, scope) => inPlayingOrder(resolve(of, scope), scope),
  acrossBase: ({ of }, scope) => {
    const isHome = readable(of, scope).every(({ object, traits }) => object.status.at === traits.controller);
    return resolve(isHome ? BATTLEFIELDS : baseOf(of), scope);
  },
};
