import type { Infraction, Policy } from '../core/policy';
import { MAGIC_POLICY } from '../magic/policy';
import { RIFTBOUND_POLICY } from '../riftbound/policy';
import type { GameName } from '../scenario/types';
import type { Settings } from './entry';

export const POLICIES: Readonly<Record<GameName, Policy>> = { riftbound: RIFTBOUND_POLICY, magic: MAGIC_POLICY };

export function findInfraction(game: GameName, id: string): Infraction | undefined {
  return POLICIES[game].infractions.find((infraction) => infraction.id === id);
}

/** `TR 702.16` is rule 702.16 of its document. */
export const sectionNumber = (section: string): string => section.replace(/^\S+ /, '');

/** What holds for calls taken before anyone has set an event up. */
export function defaultSettings(game: GameName): Settings {
  return {
    name: 'Unnamed event',
    game,
    level: 'competitive',
    days: 1,
    rounds: 5,
    roundMinutes: POLICIES[game].round.minutes,
    thresholds: {},
    practice: false,
  };
}
