import { endLapsed } from '../../core/play/lasting';
import { current, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { keywordRule } from '../keywords/meaning';
import { removeFromCombat } from './positions';
import type { Game, Subject } from './state';

/** 702.95e. */
function isStillPaired(one: Subject, { view }: Game): boolean {
  const other = one.object.status.pairedWith && current(view, one.object.status.pairedWith);
  return (
    other?.traits.controller === one.traits.controller &&
    [one, other].every(({ traits }) => traits.types.includes('Creature'))
  );
}

/** A permanent that changes hands is summoning sick (302.6), and leaves combat, as does one that stops being a creature (506.4). */
export function noticeControl(game: Game): void {
  endLapsed(game);
  const { attackers, blockers } = game.state.table.combat;
  for (const { object, traits } of subjectsIn(game.view, 'battlefield')) {
    const hasChanged = object.status.heldBy !== traits.controller;
    if (hasChanged)
      game.updateStatus(object.id, {
        heldBy: traits.controller,
        sick: true,
        marks: object.status.marks.filter((mark) => mark !== 'echo paid' && mark !== 'Ring-bearer'),
      });
    if (object.status.pairedWith && (hasChanged || !isStillPaired({ object, traits }, game))) {
      game.updateStatus(object.id, { pairedWith: undefined });
      game.log({
        kind: 'changed',
        objects: [object],
        text: `${traits.name} is no longer paired.`,
        rules: [keywordRule('soulbond')],
      });
    }
    if (!(object.id in attackers || blockers.includes(object.id)) || (!hasChanged && traits.types.includes('Creature')))
      continue;
    removeFromCombat(game, object.id);
    game.log({
      kind: 'changed',
      objects: [object],
      text: `${traits.name} is removed from combat.`,
      rules: [RULES.removedFromCombat],
    });
  }
}
