import { battlefieldsOf, type Placed } from '../draft';
import type { Edit } from '../edit';
import { newIds } from '../roster';
import { defining, type NamedCard, type Scene, type State } from './meaning';
import { distinct } from './stand-in';

/** Plain fighters that a line needs and does not name. Each shows in the suggestion. */

const PLAIN: Readonly<Record<'magic' | 'riftbound', NamedCard>> = {
  magic: { name: '1/1 creature', definition: { type: 'Creature', power: '1', toughness: '1', text: '' } },
  riftbound: { name: '1-Might unit', definition: { type: 'Unit', might: 1, text: '' } },
};

export function bystanders(states: readonly State[], { draft, roster }: Scene): { ids: string[]; edits: Edit[] } {
  const card = distinct(draft.cards, PLAIN[draft.game]);
  const ids = newIds(roster, card.name, states.length);
  const objects = ids.map((id, index): Placed => ({ id, card: card.name, ...states[index] }));
  return { ids, edits: objects.map((object) => ({ kind: 'place', objects: [object], ...defining(card) })) };
}

/** A battlefield stays controlled only with a unit there, so one that was said to be controlled gets one. */
export function keepingControl(scene: Scene): Edit[] {
  const { board = [], steps = [] } = scene.draft;
  const bare = battlefieldsOf(scene.draft).flatMap(({ id: at, controller }) =>
    controller &&
    !board.some((one) => one.at === at && !one.zone) &&
    !steps.some((step) => 'move' in step && step.to === at)
      ? { at, controller }
      : [],
  );
  return bystanders(bare, scene).edits;
}
