import type { Step } from '../../draft';
import type { Edit } from '../../edit';
import { momentOf, says } from '../../names/hints';
import { choosing } from '../choosing';
import { dearer, type Proposal, type Scene, UNLIKELY } from '../meaning';
import { goingTo } from '../turn';
import type { Item } from './items';
import { placeAll } from './placed';

/** The cards that the last step brings to light, which were in a hand or on top of a deck all along. */

const sourceOf = (step?: Step): string | undefined =>
  step && ('play' in step ? (step.as ?? step.play) : 'activate' in step ? step.activate : undefined);

const isSaidBy = (words: string, { draft, hints }: Scene): boolean =>
  says(hints(sourceOf(draft.steps?.at(-1)) ?? ''), words);

/** `b has only lands`, after a spell that looks at B's hand. */
export function shownInHand(items: readonly Item[], player: string | undefined, scene: Scene): Proposal[] {
  const last = scene.draft.steps?.at(-1);
  const isOthers = last && 'by' in last && last.by !== player;
  return player &&
    isOthers &&
    items.every(({ zone }) => !zone) &&
    isSaidBy("reveals? their hand|look at [^.]*'s hand", scene)
    ? dearer(
        -0.1,
        placeAll(
          items.map((item) => ({ ...item, zone: 'hand' })),
          player,
          false,
          scene,
        ),
      )
    : [];
}

/** With nothing played, it is a trigger of the turn that reveals it. */
function toItsReveal(player: string | undefined, scene: Scene): Edit[] {
  const { draft, roster, hints } = scene;
  const source = roster.find(
    ({ id, controller }) => controller === player && says(hints(id), 'at the [^.]*(reveal|look at) the top'),
  );
  const stop = source && !draft.steps?.length && momentOf(hints(source.id), draft.game === 'magic');
  return stop ? goingTo(stop, player, scene) : [];
}

/** `cascades into footfalls`, `sees 2 hierarchs`. Where the last card chooses among those, it chooses these. */
export function turnedUp(items: readonly Item[], player: string | undefined, scene: Scene): Proposal[] {
  const isMagic = scene.draft.game === 'magic';
  const isLooking = isSaidBy('(look at|reveal|exile|banish)[^.]* top', scene);
  if (items.some(({ zone, at, card }) => zone ?? at ?? card.state?.token) || !(isMagic || isLooking)) return [];
  return placeAll(
    items.map((item) => ({ ...item, zone: isMagic ? 'library' : 'deck' })),
    player,
    false,
    scene,
  ).map((one) => {
    const pick = one.edits.flatMap((edit) => (edit.kind === 'place' ? edit.objects.map(({ id }) => id) : []));
    const chosen = isSaidBy('from among|of them|one of', scene) ? choosing({ pick }, scene)[0]?.edits : [];
    return {
      ...one,
      edits: [...one.edits, ...(chosen ?? []), ...toItsReveal(player, scene)],
      cost: isLooking ? UNLIKELY : 2 * UNLIKELY,
    };
  });
}
