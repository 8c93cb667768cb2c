import { handleOf } from '../../core/play/state';
import { RULES } from '../citations';
import { forbidden } from './protection';
import { type Game, PHASED_OUT } from './state';
import { reportDoing } from './triggering';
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
