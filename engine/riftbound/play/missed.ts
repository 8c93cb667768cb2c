import type { Ruleset } from '../../core/play/ruleset';
import type { Action, Riftbound } from '../language/dialect';
import { mentions, nodesOf } from '../language/searches';

/** Missed triggers, as TR 702.2 sorts them: by the turn alone. */

const HARMS: readonly string[] = ['kill', 'discard', 'banish', 'recycle', 'exhaust', 'stun', 'burn', 'losePoints'];

function harms(effect: Action): boolean {
  const acts = nodesOf(effect, 'act').filter(({ on }) => mentions(on, 'self', 'you'));
  const deeds = nodesOf(effect, 'counted').filter(({ by }) => by.kind === 'you');
  return [...acts, ...deeds].some(({ verb }) => HARMS.includes(verb));
}

export const MISSED_TRIGGERS: Pick<Ruleset<Riftbound>, 'natureOf' | 'phaseOf' | 'isMissTooOld'> = {
  natureOf: ({ ability: { effect } }) => ({
    isAura: false,
    undoesZoneChange: false,
    hasDefault: false,
    looksDetrimental: effect.kind !== 'may' && harms(effect),
  }),
  phaseOf: () => 0,
  isMissTooOld: (turnsAgo) => turnsAgo > 0,
};
