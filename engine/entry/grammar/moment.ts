import { turnPlayer } from '../draft';
import type { Edit } from '../edit';
import { finishing } from '../situation';
import { bystanders } from './bystanders';
import { type Proposal, type Scene, setting } from './meaning';
import { likeliestBattlefields } from './places';

/** `in the showdown` and `in main phase` mostly say what the steps already do. Where they do not, they move the game on. */

/** A showdown that the turn player has begun, with a plain unit. */
export function showdownBegun(scene: Scene): Edit[] {
  const [to = ''] = likeliestBattlefields(scene);
  const { ids: move, edits } = bystanders([{ controller: turnPlayer(scene.draft) }], scene);
  return [...edits, { kind: 'step', step: { move, to } }];
}

const isTimed = (edit: Edit): boolean => {
  const step = edit.kind === 'step' ? edit.step : edit.kind === 'ask' && 'may' in edit.ask ? edit.ask.may : {};
  return 'play' in step || 'activate' in step;
};

export function atItsMoment(proposal: Proposal, scene: Scene): Proposal {
  const { moment, draft } = scene;
  const open = finishing(scene);
  if (!moment || moment === 'later' || !proposal.edits.some(isTimed) || (moment === 'combat') === open.length > 0)
    return proposal;
  const first: Edit[] =
    moment === 'main'
      ? open.map((step) => ({ kind: 'step', step }))
      : draft.game === 'riftbound'
        ? showdownBegun(scene)
        : draft.steps?.length
          ? [{ kind: 'step', step: { goTo: 'beginning of combat' } }]
          : [setting({ phase: 'beginning of combat' }, 'In combat')];
  return { ...proposal, edits: [...first, ...proposal.edits], isDoubtful: true };
}
