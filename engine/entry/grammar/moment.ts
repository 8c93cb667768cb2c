import { opponentsOf, turnPlayer } from '../draft';
import { applyEdits, type Edit } from '../edit';
import { isFighter, isQuick, says } from '../names/hints';
import { finishing } from '../situation';
import { bystanders, HARMLESS } from './bystanders';
import { dearer, type Proposal, type Scene, setting } from './meaning';
import { likeliestBattlefields } from './places';

/** When a line's step or question comes, where the steps so far leave that open. */

/** A showdown that the turn player has begun: where both sides have units, or else with a plain unit. */
export function showdownBegun(scene: Scene): Edit[] {
  const [to = ''] = likeliestBattlefields(scene);
  const there = scene.draft.board?.filter(({ id, at, zone }) => at === to && !zone && isFighter(scene.hints(id))) ?? [];
  if (new Set(there.map(({ controller }) => controller)).size > 1)
    return there.map(({ id, controller }) => ({
      kind: 'restate',
      id,
      state: { combat: controller === turnPlayer(scene.draft) ? 'attacker' : 'defender' },
    }));
  const { ids: move, edits } = bystanders([{ controller: turnPlayer(scene.draft) }], scene);
  return [...edits, { kind: 'step', step: { move, to } }];
}

const isTimed = (edit: Edit): boolean => {
  const step = edit.kind === 'step' ? edit.step : edit.kind === 'ask' && 'may' in edit.ask ? edit.ask.may : {};
  return 'play' in step || 'activate' in step;
};

/** `in the showdown` and `in main phase` mostly say what the steps already do. Where they do not, they move the game on. */
export function atItsMoment(proposal: Proposal, scene: Scene): Proposal {
  const { moment, draft } = scene;
  const open = finishing(scene);
  if (
    !moment ||
    moment === 'later' ||
    moment === 'next' ||
    !proposal.edits.some(isTimed) ||
    (moment === 'combat') === open.length > 0
  )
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

/** Nothing so far says whose turn it is: a card that needs its player's turn then does. */
export const isTurnOpen = ({ draft: { turn, steps = [] }, hints }: Scene): boolean =>
  turn === undefined &&
  steps.every((step) =>
    'play' in step
      ? isQuick(hints(step.as ?? step.play))
      : !['attack', 'move', 'hide', 'goTo', 'endTurn'].some((verb) => verb in step),
  );

/** `a attacks bf1` may never name a defender. Where the attackers care about that, the judge says whether there was one. */
export function withDefender(proposal: Proposal, scene: Scene): Proposal[] {
  const { draft, roster } = scene;
  const move = draft.steps?.findLast((step) => 'move' in step || 'combat' in step);
  if (!move || !('move' in move) || move.to === 'base' || !proposal.edits.some(({ kind }) => kind === 'ask'))
    return [proposal];
  const side = scene.member(move.move[0] ?? '')?.controller ?? turnPlayer(draft);
  const isHeld =
    applyEdits(draft, proposal.edits).board?.some(({ at, zone }) => at === move.to && !zone) ||
    roster.some(({ marks }) => marks.includes('defender'));
  const cares = roster.some(({ id, controller }) => controller === side && says(scene.hints(id), 'assault|attack'));
  const isEmpty = draft.battlefields?.every(({ card, controller }) => !card && !controller);
  if (isHeld || isEmpty || !cares) return [proposal];
  const { edits } = bystanders([{ at: move.to, controller: opponentsOf(draft, side)[0] }], scene, HARMLESS);
  return [{ ...proposal, edits: [...edits, ...proposal.edits] }, ...dearer(0.1, [proposal])];
}
