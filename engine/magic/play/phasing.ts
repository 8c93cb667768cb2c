import { handleOf } from '../../core/play/state';
import { RULES } from '../citations';
import { removeFromCombat } from './positions';
import { forbidden } from './protection';
import { type Game, PHASED_OUT, type Status, type Subject } from './state';
import { reportDoing } from './triggering';

/** What is attached to it phases out with it, and comes back with it (702.26g). */
export function phaseOut(
  { object, traits }: Subject,
  game: Game,
  { phasesInFor, phasesInAfter }: Pick<Status, 'phasesInFor' | 'phasesInAfter'> = {
    phasesInFor: traits.controller ?? game.state.turn,
  },
): void {
  if (forbidden({ kind: 'perform', doing: 'phase out', subject: handleOf(object) }, game)) return;
  const before = game.view;
  removeFromCombat(game, object.id);
  game.updateObject(object.id, { zone: PHASED_OUT, status: { ...object.status, phasesInFor, phasesInAfter } });
  reportDoing(game, 'phase out', object, undefined, before);
  for (const other of game.state.objects.values()) {
    if (other.attachedTo === object.id && other.zone === 'battlefield')
      phaseOut({ object: other, traits }, game, { phasesInFor, phasesInAfter });
  }
}

/** Phases in what was phased out until a permanent left the battlefield, now that it has (610.4). */
export function phaseInReleased(game: Game): void {
  const { objects } = game.state;
  const released = [...objects.values()].filter(
    (object) =>
      object.zone === PHASED_OUT &&
      object.status.phasesInAfter &&
      objects.get(object.status.phasesInAfter.id)?.incarnation !== object.status.phasesInAfter.incarnation &&
      !forbidden({ kind: 'perform', doing: 'phase in', subject: handleOf(object) }, game),
  );
  for (const object of released) {
    game.updateObject(object.id, { zone: 'battlefield', status: { ...object.status, phasesInAfter: undefined } });
    game.log({
      kind: 'changed',
      objects: [object],
      text: `${game.nameOf(object)} phases in.`,
      rules: [RULES.phasedOutUntil],
    });
  }
  for (const object of released) reportDoing(game, 'phase in', object);
}
