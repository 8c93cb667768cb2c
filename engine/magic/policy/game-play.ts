import type { Infraction } from '../../core/policy';
import { aboveRegular, byGuide, PERSISTED } from './levels';

export const GAME_PLAY_ERRORS: readonly Infraction[] = [
  {
    id: 'missed-trigger',
    name: 'Missed Trigger',
    family: 'game-play',
    section: 'IPG 2.1',
    summary: 'A trigger went unacknowledged until after it first mattered.',
    base: byGuide('none'),
    circumstances: [
      {
        when: 'It is usually bad for the player, who owns its card',
        section: 'IPG 2.1',
        sanction: aboveRegular('warning'),
      },
      PERSISTED,
    ],
  },
  {
    id: 'looking-at-extra-cards',
    name: 'Looking at Extra Cards',
    family: 'game-play',
    section: 'IPG 2.2',
    summary: 'The player may have seen cards that should have stayed hidden.',
    base: byGuide('warning'),
    circumstances: [PERSISTED],
  },
  {
    id: 'hidden-card-error',
    name: 'Hidden Card Error',
    family: 'game-play',
    section: 'IPG 2.3',
    summary: 'An error that public information alone cannot put right.',
    base: byGuide('warning'),
    circumstances: [
      {
        when: 'A card was cast face down without morph or disguise, and cannot be swapped',
        section: 'IPG 2.3',
        sanction: aboveRegular('game-loss'),
      },
      PERSISTED,
    ],
  },
  {
    id: 'mulligan-procedure-error',
    name: 'Mulligan Procedure Error',
    family: 'game-play',
    section: 'IPG 2.4',
    summary: 'The mulligan was taken wrongly.',
    base: byGuide('warning'),
    circumstances: [PERSISTED],
  },
  {
    id: 'game-rule-violation',
    name: 'Game Rule Violation',
    family: 'game-play',
    section: 'IPG 2.5',
    summary: 'A breach of the game rules that fits no other category.',
    base: byGuide('warning'),
    circumstances: [PERSISTED],
  },
  {
    id: 'failure-to-maintain-game-state',
    name: 'Failure to Maintain Game State',
    family: 'game-play',
    section: 'IPG 2.6',
    summary: 'The player let an opponent’s error stand.',
    base: byGuide('warning'),
    trackingOnly: true,
  },
];
