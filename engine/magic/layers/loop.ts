import { type Arrow, applyInOrder } from '../../core/play/ordering';
import { LAYERS, type Layer } from '../language/changes';
import type { Game, GameObject, State } from '../play/state';
import { Board } from './board';
import { byTimestamp, type Effect, partsOf, settledEffects, staticEffects } from './effects';
import { applyPlan, couldDepend, difference, type Pending, type Plan, planOf } from './plan';
import { withLandAbilities } from './traits';

/** Told of each effect just before it is applied. */
export type Witness = (
  layer: Layer,
  pending: Pending,
  plan: Plan,
  arrows: readonly Arrow<Pending>[],
  board: Board,
) => void;

const oldestFirst = (a: Pending, b: Pending): number => byTimestamp(a.effect, b.effect);

/** One pass through the layers, for all objects together (613.1). */
export function applyLayers(game: Game, state: State, witness?: Witness): Board {
  const { table } = state;
  const { combatSoFar } = table.underWay;
  if (!combatSoFar) return passThrough(game, state, witness);
  const board = new Board(state, passThrough(game, { ...state, table: { ...table, combat: combatSoFar } }, witness));
  board.isInProgress = false;
  return board;
}

function passThrough(game: Game, state: State, witness?: Witness): Board {
  const board = new Board(state);
  const objects = [...state.objects.values()].filter(({ zone }) => zone !== 'gone');
  const settled = settledEffects(state);
  const gather = (): Effect[] => objects.flatMap((object) => staticEffects(object, board.traitsOf(object)));
  const begun = new Map<string, { effect: Effect; objects: readonly GameObject[] }>();
  let statics = gather();

  for (const layer of LAYERS) {
    // Most layers of most boards are empty, but lands always need their mana abilities.
    const hasPart = (effect: Effect): boolean => partsOf(effect).has(layer);
    if (layer !== '4' && !statics.some(hasPart) && !settled.some(hasPart) && begun.size === 0) continue;
    const seen = new Set<string>();
    const unseen = (effects: readonly Effect[]): Pending[] =>
      effects
        .flatMap((effect): Pending[] => {
          const part = partsOf(effect).get(layer);
          if (!part || seen.has(effect.key)) return [];
          seen.add(effect.key);
          return [{ effect, part, begun: begun.get(effect.key)?.objects }];
        })
        .sort(oldestFirst);

    const plans = new Map<Pending, Plan>();
    const plan = (pending: Pending): Plan =>
      plans.get(pending) ??
      plans.set(pending, planOf(pending, game, board)).get(pending) ??
      planOf(pending, game, board);

    const dependency = (one: Pending, other: Pending): string | undefined => {
      if (!couldDepend(one, other) || plan(other).objects.length === 0) return undefined;
      const trial = board.trial();
      applyPlan(plan(other), other.effect, trial);
      return difference(plan(one), planOf(one, game, trial));
    };

    const apply = (pending: Pending, arrows: readonly Arrow<Pending>[]): void => {
      const { effect, part } = pending;
      const chosen = plan(pending);
      plans.clear();
      witness?.(layer, pending, chosen, arrows, board);
      applyPlan(chosen, effect, board);
      if (!chosen.obstacle && partsOf(effect).size > 1) begun.set(effect.key, { effect, objects: chosen.objects });
      if (part.writes.includes('abilities'))
        arisen.push(...unseen(chosen.objects.flatMap((object) => staticEffects(object, board.traitsOf(object)))));
    };
    const arisen: Pending[] = [];
    const refresh = (rest: readonly Pending[]): readonly Pending[] =>
      arisen.length > 0 ? [...rest, ...arisen.splice(0)].sort(oldestFirst) : rest;

    const waiting = unseen([...[...begun.values()].map(({ effect }) => effect), ...settled, ...statics]);
    // A characteristic-defining ability goes first, and neither waits for another effect nor is waited for (613.3, 613.8a).
    for (const isDefining of [true, false]) {
      applyInOrder(
        waiting.filter(({ effect }) => effect.isDefining === isDefining),
        { dependency, apply, refresh },
      );
    }

    if (layer === '4') for (const object of objects) board.set(object, withLandAbilities(board.traitsOf(object)));
    if (waiting.some(({ part }) => part.removesAbilities || part.writes.includes('abilities'))) statics = gather();
  }
  board.isInProgress = false;
  return board;
}
