import { AFFECTED } from '../../core/language/builders';
import { canonical } from '../../core/language/tree';
import { holds, objectsOf, select } from '../../core/play/evaluate';
import { bind } from '../../core/play/scope';
import type { Change } from '../language/changes';
import type { Game, GameObject, Scope } from '../play/state';
import type { Board } from './board';
import { applyChanges } from './changes';
import type { Effect, Part } from './effects';
import { fix, isConstant } from './fixing';

/** An effect that is waiting to apply in the present layer. */
export interface Pending {
  readonly effect: Effect;
  readonly part: Part;
  /** The objects that it keeps to, having begun in an earlier layer (613.6). */
  readonly begun?: readonly GameObject[];
}

/** What an effect would do if it were applied now, or why it would do nothing. */
export interface Plan {
  readonly obstacle?: 'ability lost' | 'condition false';
  readonly objects: readonly GameObject[];
  /** The fixed changes, for each of the objects in turn. */
  readonly changes: readonly (readonly Change[])[];
}

export function scopeFor({ source, memory, controller }: Effect, game: Game, board: Board): Scope {
  const object = board.state.objects.get(source.id);
  const own = object && (board.traitsOf(object).controller ?? object.owner);
  return { game, source, memory, controller: controller ?? own ?? board.state.turn, view: board };
}

export function exists({ had, source }: Effect, board: Board): boolean {
  const object = had && board.state.objects.get(source.id);
  return !object || board.traitsOf(object).abilities.some(({ key }) => key === had.key);
}

/** Unnamed cards are left out, so an effect on a hand or a library has no need to know them. */
function reach(effect: Effect, scope: Scope, board: Board): GameObject[] {
  const blind = [...board.blindSpots];
  const { affects } = effect.ability;
  const found = (affects.kind === 'each' ? select(affects.filter, scope) : objectsOf(affects, scope)).map(
    ({ object }) => object,
  );
  if (board.blindSpots.size === blind.length) return found;
  for (const id of board.blindSpots) if (!blind.includes(id)) board.blindSpots.delete(id);
  return found;
}

export function planOf({ effect, part, begun }: Pending, game: Game, board: Board): Plan {
  const scope = scopeFor(effect, game, board);
  if (!begun && !exists(effect, board)) return { obstacle: 'ability lost', objects: [], changes: [] };
  if (!begun && !holds(effect.ability.while, scope)) return { obstacle: 'condition false', objects: [], changes: [] };
  const objects = begun ?? reach(effect, scope, board);
  if (part.changes.every(isConstant)) return { objects, changes: objects.map(() => part.changes) };
  const changes = objects.map((object) => {
    const each = { ...scope, memory: bind(scope.memory, AFFECTED.name, [object]) };
    return part.changes.flatMap((change) => fix(change, each, board.traitsOf(object).copiable));
  });
  return { objects, changes };
}

export function applyPlan(plan: Plan, { key, timestamp, source, had }: Effect, board: Board): void {
  // An ability that Equipment or an Aura gives is named by it.
  const stamp = {
    key,
    timestamp,
    giver: source,
    via: had && board.state.objects.get(source.id)?.attachedTo ? source : undefined,
  };
  plan.objects.forEach((object, index) => {
    board.set(object, applyChanges(plan.changes[index] ?? [], board.traitsOf(object), stamp));
  });
}

/** Whether applying `other` could possibly alter `one`. Where it could not, no trial is needed. */
export function couldDepend(one: Pending, { part }: Pending): boolean {
  if (!one.begun && one.effect.had && part.removesAbilities) return true;
  return part.writes.some(
    (aspect) => one.part.readsForOutcome.has(aspect) || (!one.begun && one.part.readsForObjects.has(aspect)),
  );
}

/** How two plans for one effect differ, in the terms of 613.8a. */
export function difference(now: Plan, then: Plan): string | undefined {
  if ((now.obstacle === 'ability lost') !== (then.obstacle === 'ability lost')) return 'whether it exists';
  if (now.objects.length !== then.objects.length || now.objects.some((object, index) => object !== then.objects[index]))
    return 'what it applies to';
  const isSame = now.changes.every(
    (changes, index) => changes === then.changes[index] || canonical(changes) === canonical(then.changes[index]),
  );
  return isSame ? undefined : 'what it does';
}
