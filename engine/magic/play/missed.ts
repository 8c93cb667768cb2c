import { walk } from '../../core/language/tree';
import type { Active } from '../../core/play/active';
import type { TriggerNature } from '../../core/play/missed';
import type { Ruleset } from '../../core/play/ruleset';
import { lastKnown } from '../../core/play/view';
import type { Action, Magic, Ref } from '../language/dialect';
import { STEPS } from '../language/patterns';
import { mentions } from '../language/searches';
import type { Game } from './state';

/** Missed triggers, as IPG 2.1 sorts them. */

const isOwn = (ref: Ref): boolean => ['you', 'self', 'players', 'turnPlayer'].includes(ref.kind);

function harms(action: Action): boolean {
  switch (action.kind) {
    case 'sacrifice':
    case 'discard':
    case 'loseLife':
    case 'payLife':
      return isOwn(action.who);
    case 'damage':
      return action.blows.some(({ to }) => isOwn(to));
    case 'destroy':
      return isOwn(action.what);
    default:
      return false;
  }
}

function natureOf(
  { ability: { on, effect }, source, controller, lasting }: Active<Magic, 'triggered'>,
  game: Game,
): TriggerNature {
  const subject = lastKnown(game.view, source);
  const actions: Action[] = [];
  walk(effect, (node) => void actions.push(node as Action));
  const isOnEntering = on.every(({ what, subject }) => what.to === 'battlefield' && subject?.kind === 'self');
  const parts = effect.kind === 'sequence' ? effect.of : [effect];
  const isOnBearerAlone = parts.every(
    (part) => mentions(part, 'bearer') && !mentions(part, 'you', 'target', 'each', 'apply', 'lasting'),
  );
  const movesBack = parts.some(
    (part) => (part.kind === 'move' || part.kind === 'sacrifice') && mentions(part.what, 'bound', 'self'),
  );
  const isRemoval = parts.some(
    (part) => part.kind === 'sacrifice' || (part.kind === 'move' && part.to !== 'battlefield'),
  );
  const undoesZoneChange = lasting !== undefined && movesBack;
  return {
    isAura: Boolean(subject?.traits.subtypes.includes('Aura')) && isOnEntering && isOnBearerAlone,
    undoesZoneChange,
    hasDefault: mentions(effect, 'unlessPaid'),
    looksDetrimental:
      subject?.object.owner === controller &&
      effect.kind !== 'may' &&
      (actions.some(harms) || (undoesZoneChange && isRemoval)),
  };
}

const PHASE_STARTS = (['first main', 'beginning of combat', 'second main', 'end'] as const).map((step) =>
  STEPS.indexOf(step),
);

export const MISSED_TRIGGERS: Pick<Ruleset<Magic>, 'natureOf' | 'phaseOf' | 'isMissTooOld'> = {
  natureOf,
  phaseOf: ({ table }) => PHASE_STARTS.filter((start) => start <= STEPS.indexOf(table.progress.step)).length,
  isMissTooOld: (turnsAgo, wasEarlierInTurn) => turnsAgo > 1 || (turnsAgo === 1 && wasEarlierInTurn),
};
