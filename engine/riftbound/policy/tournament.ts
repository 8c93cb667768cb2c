import type { Infraction } from '../../core/policy';
import { always, lowAndHigh } from './levels';

export const TOURNAMENT_ERRORS: readonly Infraction[] = [
  {
    id: 'slow-play',
    name: 'Slow Play',
    family: 'tournament',
    section: 'TR 703.2',
    summary: 'Setting up or playing took unreasonably long.',
    base: always('warning'),
  },
  {
    id: 'decklist-error',
    name: 'Decklist Error',
    family: 'tournament',
    section: 'TR 703.3',
    summary: 'The registered list is illegal, or is not the deck being played.',
    base: always('game-loss'),
  },
  {
    id: 'deck-presentation-error',
    name: 'Deck Presentation Error',
    family: 'tournament',
    section: 'TR 703.4',
    summary: 'The deck held the wrong cards when presented or in play.',
    base: always('warning'),
    circumstances: [
      {
        when: 'Unregistered cards are in the deck box',
        section: 'TR 703.4.a.5.a',
        sanction: { ...always('warning'), professional: 'game-loss' },
      },
      {
        when: 'Someone else caught it once the first turn had begun',
        formerly: 'Someone else caught it after opening hands',
        section: 'TR 703.4.c.3',
        sanction: always('game-loss'),
      },
      {
        when: 'Someone else caught a Chosen Champion left in the deck, and the judge downgrades',
        section: 'TR 703.4.c.3.a',
        sanction: { casual: 'warning', competitive: 'warning' },
      },
      { when: 'The deck cannot be put right', section: 'TR 703.4.c.4', sanction: always('game-loss') },
      {
        when: 'No Chosen Champion is left to fetch, and the judge downgrades',
        section: 'TR 703.4.c.4.a',
        sanction: always('warning'),
      },
    ],
  },
  {
    id: 'communication-violation',
    name: 'Communication Violation',
    family: 'tournament',
    section: 'TR 703.5',
    summary: 'The player broke the communication rules without meaning to.',
    base: always('warning'),
  },
  {
    id: 'marked-cards',
    name: 'Marked Cards',
    family: 'tournament',
    section: 'TR 703.6',
    summary: 'Cards can be told apart from the back.',
    base: always('warning'),
  },
  {
    id: 'insufficient-randomization',
    name: 'Insufficient Randomization',
    family: 'tournament',
    section: 'TR 703.7',
    summary: 'A deck was not shuffled well enough.',
    base: always('warning'),
  },
  {
    id: 'late-to-match',
    isLateness: true,
    name: 'Late to Match',
    family: 'tournament',
    section: 'TR 703.8',
    summary: 'The player sat down after the round began, by up to 2 minutes.',
    base: always('warning'),
    circumstances: [
      {
        when: 'More than 2 minutes late, up to 10',
        section: 'TR 703.8.b',
        sanction: lowAndHigh('warning', 'game-loss'),
      },
      { when: 'More than 10 minutes late', section: 'TR 703.8.c', sanction: always('match-loss') },
      { when: 'Never arrived', section: 'TR 703.8.d', sanction: always('match-loss') },
    ],
  },
  {
    id: 'outside-assistance',
    name: 'Outside Assistance',
    family: 'tournament',
    section: 'TR 703.9',
    summary: 'Advice came from someone outside the match. Asking for it is Cheating.',
    base: always('match-loss'),
    circumstances: [
      { when: 'The player refused it and called a judge', section: 'TR 703.9.a', sanction: always('warning') },
      {
        when: 'The head judge finds that it was given to harm the player',
        section: 'TR 703.9.a',
        sanction: always('none'),
      },
    ],
  },
  {
    id: 'improperly-determining-a-winner',
    name: 'Improperly Determining a Winner',
    family: 'tournament',
    section: 'TR 703.10',
    summary: 'A result was decided, or offered to be, by something other than play.',
    base: always('match-loss'),
  },
];
