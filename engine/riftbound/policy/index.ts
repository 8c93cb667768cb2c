import type { Policy, UpgradePath } from '../../core/policy';
import { GAME_PLAY_ERRORS } from './game-play';
import { TOURNAMENT_ERRORS } from './tournament';
import { UNSPORTING_CONDUCT } from './unsporting';

/** The last edition that was read whole. October's renumbers parts of 702.13 and 703.4, and its thresholds are unconfirmed. */
const DATE = '2026-07-16';
const levels = ['casual', 'competitive', 'professional'] as const;
const toGameLoss = { within: 'event', from: 'warning', to: 'game-loss' } as const;

/** Game play and tournament errors climb the same three paths, counted apart. */
function errorPaths(family: 'game-play' | 'tournament', errors: string, section: string): UpgradePath[] {
  const total = { ...toGameLoss, family, counts: 'family', name: `${errors} in all` } as const;
  return [
    {
      ...toGameLoss,
      id: `${family}-category`,
      name: `${errors} in one category`,
      section: `${section}.1`,
      levels,
      family,
      counts: 'category',
      threshold: 3,
    },
    { ...total, id: `${family}-competitive`, section: `${section}.2`, levels: ['competitive'], threshold: 6 },
    { ...total, id: `${family}-professional`, section: `${section}.3`, levels: ['professional'], threshold: 5 },
  ];
}

export const RIFTBOUND_POLICY: Policy = {
  edition: `Riftbound Tournament Rules 2026-10-09, with the thresholds of ${DATE}`,
  document: { book: 'tournament', version: DATE },
  levels,
  infractions: [...GAME_PLAY_ERRORS, ...TOURNAMENT_ERRORS, ...UNSPORTING_CONDUCT],
  upgrades: [
    ...errorPaths('game-play', 'Game play errors', 'TR 702.1.b'),
    ...errorPaths('tournament', 'Tournament errors', 'TR 703.1.b'),
    {
      ...toGameLoss,
      id: 'unsporting-category',
      name: 'Unsporting conduct in one category',
      section: 'TR 704.1.b',
      levels,
      family: 'unsporting',
      counts: 'category',
      threshold: 2,
    },
  ],
  round: { minutes: 60, extraTurns: 3 },
  extension: { section: 'TR 412.2', deckCheck: 0 },
};
