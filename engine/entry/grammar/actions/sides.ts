import { type Step, turnPlayer } from '../../draft';
import { isNew, type Proposal, type Scene, stepping, UNLIKELY } from '../meaning';

/** A line that names no side for a newcomer does a harm to the other player's, and anything else to its own. */
export function sided(
  steps: readonly Step[],
  ids: readonly string[],
  player: string | undefined,
  isHarm: boolean,
  scene: Scene,
): Proposal[] {
  const by = player ?? turnPlayer(scene.draft);
  const isOdd = (id: string): boolean =>
    isNew(id, scene) && (scene.member(id)?.controller === by) === (isHarm && player !== undefined);
  return stepping(...steps).map((proposal) => ({ ...proposal, cost: ids.some(isOdd) ? UNLIKELY : 0 }));
}
