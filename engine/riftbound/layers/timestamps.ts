import { holds } from '../../core/play/evaluate';
import { originOf, scopeOf } from '../../core/play/scope';
import { handleKey } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import type { Game, GameObject, Held, State } from '../play/state';
import { isArithmetic } from './changes';

/** A passive dates from when its text last became active (482.2). */

function keyOf(object: GameObject, { key }: Held): string {
  return `${handleKey(object)}/${key}`;
}

export function timestampOf(state: State, object: GameObject, held: Held): number {
  const { status } = (held.via && state.objects.get(held.via.id)) ?? object;
  const since = held.ability.while ? state.table.activeSince[keyOf(object, held)] : undefined;
  return since === null ? state.clock + 1 : Math.max(object.timestamp, status.attachedAt, since ?? 0);
}

/** Notes each conditional passive that has stopped or started, where its place in a layer could matter. */
export function renewTimestamps(game: Game): void {
  const { view } = game;
  for (const subject of [...subjectsIn(view, 'board'), ...subjectsIn(view, 'legend')]) {
    for (const held of subject.traits.abilities) {
      const { ability, via } = held;
      if (ability.kind !== 'continuous' || !ability.while || ability.changes.every(isArithmetic)) continue;
      const { activeSince } = game.state.table;
      const key = keyOf(subject.object, held);
      const isActive = holds(ability.while, scopeOf(game, { ...originOf(game, subject), via }, view));
      if (isActive === (activeSince[key] !== null)) continue;
      game.updateTable({ activeSince: { ...activeSince, [key]: isActive ? game.tick() : null } });
    }
  }
}
