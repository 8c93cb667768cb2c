import type { ByLevel, Circumstance, Sanction } from '../../core/policy';

/** The Infraction Procedure Guide (IPG) governs these two levels. Judging at Regular (JAR) governs the third. */
export function aboveRegular(sanction: Sanction): ByLevel {
  return { competitive: sanction, professional: sanction };
}

/** At Regular the judge fixes the game and teaches, with no penalty. */
export function byGuide(sanction: Sanction): ByLevel {
  return { regular: 'none', ...aboveRegular(sanction) };
}

/** What JAR calls a Serious Problem removes a player at every level. */
export const SERIOUS: ByLevel = { regular: 'disqualification', ...aboveRegular('disqualification') };

export const PERSISTED: Circumstance = {
  when: 'It went on after reminders',
  section: 'JAR',
  sanction: { regular: 'game-loss' },
};
