import type { Policy } from '../../core/policy';
import { GAME_PLAY_ERRORS } from './game-play';
import { TOURNAMENT_ERRORS } from './tournament';
import { UNSPORTING_CONDUCT } from './unsporting';

const repeated = {
  levels: ['competitive', 'professional'],
  counts: 'category',
  from: 'warning',
  to: 'game-loss',
} as const;

const IPG_DATE = '2024-09-23';

export const MAGIC_POLICY: Policy = {
  edition: `Magic IPG ${IPG_DATE}; at Regular, JAR 2020-09-25`,
  document: { book: 'infractions', version: IPG_DATE },
  levels: ['regular', 'competitive', 'professional'],
  infractions: [...GAME_PLAY_ERRORS, ...TOURNAMENT_ERRORS, ...UNSPORTING_CONDUCT],
  upgrades: [
    {
      ...repeated,
      id: 'game-play-category',
      name: 'Game play errors in one category',
      section: 'IPG 2',
      family: 'game-play',
      within: 'day',
      threshold: 3,
    },
    {
      ...repeated,
      id: 'tournament-category',
      name: 'Tournament errors in one category',
      section: 'IPG 3',
      family: 'tournament',
      within: 'day',
      threshold: 2,
    },
    {
      ...repeated,
      id: 'unsporting-minor',
      name: 'Minor unsporting conduct',
      section: 'IPG 4.1',
      family: 'unsporting',
      infraction: 'unsporting-conduct-minor',
      within: 'event',
      threshold: 2,
    },
    {
      ...repeated,
      id: 'unsporting-major',
      name: 'Major unsporting conduct',
      section: 'IPG 4.2',
      family: 'unsporting',
      infraction: 'unsporting-conduct-major',
      within: 'event',
      threshold: 2,
      from: 'match-loss',
      to: 'disqualification',
    },
  ],
  round: { minutes: 50, extraTurns: 5 },
  extension: { section: 'MTR 2.6', deckCheck: 3 },
};
