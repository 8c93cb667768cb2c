import { applyEdits, type Edit } from '../edit';
import { says } from '../names/hints';
import type { Scene } from './meaning';
import { isInSteps } from './mentions';

/**
 * `a snapcaster, flashes back bolt`: a later line may show that a permanent which was only named has just been played.
 * This is the last such one whose text has these words, with the edits that play it and the scene after them.
 */
export function justPlayed(words: string, scene: Scene, pick?: string): { edits: Edit[]; scene: Scene } | undefined {
  const { draft, hints } = scene;
  const placed = draft.board?.findLast(({ id, zone }) => !zone && says(hints(id), words) && !isInSteps(id, draft));
  if (!placed) return undefined;
  const { id, card, controller: by, attachedTo } = placed;
  const edits: Edit[] = [
    { kind: 'remove', id },
    {
      kind: 'step',
      step: {
        play: card,
        by,
        as: id,
        ...(attachedTo && { targets: [attachedTo] }),
        ...(pick && { choose: { pick: [pick] } }),
      },
      ...(!draft.steps?.length && !draft.turn && { turn: by }),
    },
  ];
  return { edits, scene: { ...scene, draft: applyEdits(draft, edits) } };
}
