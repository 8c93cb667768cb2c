import { AFFECTED } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { holds, knownOf, locate, matches, objectsOf, playersOf, resolve } from '../../core/play/evaluate';
import { optionFor } from '../../core/play/options';
import { ask } from '../../core/play/questions';
import { bind, viewOf } from '../../core/play/scope';
import { askPick, boundsOf } from '../../core/play/selection';
import { handleOf, isPlayer, isSame, playerHandle } from '../../core/play/state';
import { noteShortage } from '../../core/play/unstated';
import { current } from '../../core/play/view';
import { has } from '../keywords/meaning';
import type { Chosen, Condition, Filter, Ref } from '../language/dialect';
import { all, partsOf, SELECTED } from '../language/phrases';
import { mentions, nodesOf } from '../language/searches';
import { reads } from '../layers/aspects';
import { isUnknown } from '../layers/traits';
import { identify } from './hidden';
import { type Game, type GameObject, PHASED_OUT, type Scope, type Subject } from './state';

export interface Picking {
  /** Who picks, unless the words name someone. */
  readonly by?: string;
  /** Leaves out what the instruction could not act on (608.2d). */
  readonly canTake?: (subject: Subject) => boolean;
  /** A player who searches for a kind of card may find nothing (701.23b). */
  readonly isSearch?: boolean;
}

const needsFace = (filter: Filter): boolean =>
  (filter.kind === 'status' && filter.status === 'with an Adventure') ||
  [...reads(filter)].some((aspect) => aspect !== 'controller');

/** What a filter asks that can be told without seeing a card's face. */
const placeOf = (filter: Filter): Filter =>
  filter.kind === 'all' || filter.kind === 'any'
    ? { ...filter, of: filter.of.map(placeOf) }
    : needsFace(filter)
      ? all()
      : filter;

/** What could be picked. An unnamed card is on offer wherever it lies in the right place, since it might fit. */
export function candidatesFor(among: Ref, scope: Scope, { canTake }: Picking = {}): Handle[] {
  const { view } = scope.game;
  const takes = (handle: Handle): boolean => {
    const subject = isPlayer(handle) ? undefined : current(view, handle);
    return !subject || !canTake || canTake(subject);
  };
  if (among.kind === 'those' && among.of.kind === 'sources')
    return knownOf(among.of, scope)
      .filter((one) => matches(among.filter, one, scope))
      .map(({ object }) => handleOf(object));
  if (among.kind !== 'each' && among.kind !== 'those') return resolve(among, scope).filter(takes);
  const placed = objectsOf({ ...among, filter: placeOf(among.filter), as: undefined }, scope);
  return placed
    .filter((subject) => isUnknown(subject.object) || matches(among.filter, subject, scope))
    .map(({ object }) => handleOf(object))
    .filter(takes);
}

/** What these fail of the words that speak of a selection as a whole: "with total power 4 or less". */
export function unmetJointly(among: Ref, picked: readonly Handle[], scope: Scope): Condition | undefined {
  const parts = 'filter' in among ? partsOf(among.filter) : [];
  return parts
    .flatMap((part) => (part.kind === 'jointly' ? part.condition : []))
    .find((condition) => !holds(condition, { ...scope, memory: bind(scope.memory, SELECTED.name, picked) }));
}

/** Makes and binds a selection on resolution. */
export function choose(chosen: Chosen, scope: Scope, picking: Picking = {}): Handle[] {
  const { game } = scope;
  const by = chosen.by ? playersOf(chosen.by, scope)[0] : (picking.by ?? scope.controller);
  const bounds = boundsOf(chosen, scope);
  const candidates = by === undefined ? [] : candidatesFor(chosen.among, scope, picking);
  const [joint] = nodesOf(chosen.among, 'jointly');
  if (joint && !picking.isSearch && !mentions(joint, 'oneOfEach')) for (const { id } of candidates) identify(game, id);
  if (candidates.length < Math.max(1, bounds.min)) noteShortage(chosen.among, scope);
  const isHidden = (handle: Handle): boolean => !isPlayer(handle) && isUnknown(game.object(handle.id));
  const named = candidates.filter((handle) => !isHidden(handle));
  const unnamed = candidates.filter(isHidden).slice(0, bounds.max);
  // An unnamed card may not fit the description, so nobody is made to take one.
  const isDescribed = 'filter' in chosen.among && needsFace(chosen.among.filter) && !scope.isCost;
  const min = isDescribed ? Math.min(bounds.min, picking.isSearch ? 0 : named.length) : bounds.min;
  const text = `What does ${by} choose for ${game.nameOf(scope.via ?? scope.source)}: ${game.rules.say.ref(chosen)}?`;
  // Unnamed cards are all alike, so only the first few can be taken.
  const allows = (ids: readonly string[]): boolean =>
    !unmetJointly(
      chosen.among,
      named.filter(({ id }) => ids.includes(id)),
      scope,
    ) &&
    unnamed.every(({ id }, place) => !ids.includes(id) || place === 0 || ids.includes(unnamed[place - 1]?.id ?? ''));
  const picked = askPick(scope, [...named, ...unnamed], {
    by: by ?? scope.controller,
    text,
    min,
    max: bounds.max,
    allows,
    ...(joint && { constraint: `They must be ${game.rules.say.quality(joint)}.` }),
  });
  scope.memory = bind(scope.memory, chosen.as, picked);
  return picked;
}

/** An effect that follows a merged permanent finds all of its cards (730.3c). */
function foundBy(what: Ref, scope: Scope): Subject[] {
  return resolve(what, scope).flatMap((handle) => {
    const found = locate(handle, scope);
    const others = found && !isSame(found.object, handle) ? (found.object.status.leftWith ?? []) : [];
    return found ? [found, ...others.flatMap((card) => current(viewOf(scope), card) ?? [])] : [];
  });
}

/** The objects that an instruction acts on, having the player pick where its words call for that. */
export function take(what: Ref, scope: Scope, picking: Picking = {}): Subject[] {
  if (what.kind === 'both') return what.of.flatMap((part) => take(part, scope, picking));
  if (what.kind === 'allBut') {
    const kept = what.kept.flatMap((part) => take(part, scope, { by: picking.by }));
    return take(what.among, scope, picking).filter(({ object }) => !kept.some((one) => isSame(one.object, object)));
  }
  if (what.kind !== 'chosen') return foundBy(what, scope).filter(picking.canTake ?? (() => true));
  return choose(what, scope, picking).flatMap((handle) => current(scope.game.view, handle) ?? []);
}

export const isSeveral = (who: Ref): boolean => ['players', 'opponents', 'both', 'playersWho'].includes(who.kind);

/** Does something for each of these players in turn order, each as the affected one. */
export function forPlayers<T>(who: Ref, scope: Scope, work: (player: string) => T): T[] {
  return playersOf(who, scope)
    .filter((player) => !scope.game.player(player).out)
    .map((player) => {
      if (isSeveral(who)) scope.memory = bind(scope.memory, AFFECTED.name, [playerHandle(player)]);
      return work(player);
    });
}

export const isPermanent = ({ object }: Subject): boolean => object.zone === 'battlefield';
export const isCreature = (subject: Subject): boolean =>
  isPermanent(subject) && subject.traits.types.includes('Creature');

/** 120.1a. */
export function canBeDamaged(handle: Handle, game: Game): boolean {
  const subject = isPlayer(handle) ? undefined : current(game.view, handle);
  return (
    (isPlayer(handle) && !game.player(handle.id).out) ||
    (subject !== undefined &&
      isPermanent(subject) &&
      subject.traits.types.some((type) => ['Creature', 'Planeswalker', 'Battle'].includes(type)))
  );
}

/** The objects that are still what the words first meant, or that the effect has put onto the battlefield. */
export function present(what: Ref, scope: Scope): Subject[] {
  return resolve(what, scope)
    .flatMap((handle) => current(scope.game.view, handle) ?? [])
    .filter(({ object }) => object.zone !== PHASED_OUT && object.zone !== 'gone');
}

export const isSick = ({ object, traits }: Subject): boolean =>
  object.status.sick === true && traits.types.includes('Creature') && !has(traits, 'haste');

/** Asks for the order of some cards, first to last. It matters only among named cards. */
export function ordered(objects: readonly GameObject[], by: string, text: string, scope: Scope): GameObject[] {
  const waiting = [...objects];
  return objects.flatMap(() => {
    const options = waiting.map((object) => ({ ...optionFor(scope.game, object), alike: object.card.name }));
    return waiting.splice(ask(scope.game, { kind: 'order', by, source: scope.source, text, options })[0] ?? 0, 1);
  });
}
