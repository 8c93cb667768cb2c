import { replaceAll } from '../../core/play/events';
import type { Magic } from '../language/dialect';
import type { MagicEvent } from '../play/events';
import { happen } from '../play/happening';
import type { Scope } from '../play/state';
import { withinLimit } from '../play/unclear';
/** An instruction to draw may be replaced as a whole, and then each draw by itself (121.2a). Returns the draws. */
export function drawCards(draw: MagicEvent, scope: Scope): MagicEvent[] {
  const { game, applied = [] } = scope;
  const whole: MagicEvent = { ...draw, kind: 'drawCards' };
  const [revised] = (draw.amount ?? 0) > 0 ? replaceAll<Magic>([{ event: whole, applied }], game) : [];
  const length = withinLimit(revised?.event.amount ?? 0, 'draws', scope);
  // Only the first card of a draw step is the turn's own.
  return Array.from({ length }, (_, place) =>
    happen(scope, [{ ...draw, amount: 1, ...(place > 0 && { how: undefined }) }]),
  ).flat();
}
