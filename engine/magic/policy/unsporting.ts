import type { Infraction } from '../../core/policy';
import { aboveRegular, byGuide, PERSISTED, SERIOUS } from './levels';

export const UNSPORTING_CONDUCT: readonly Infraction[] = [
  {
    id: 'unsporting-conduct-minor',
    name: 'Unsporting Conduct — Minor',
    family: 'unsporting',
    section: 'IPG 4.1',
    summary: 'Behaviour that disrupts the event or the people in it.',
    base: byGuide('warning'),
    circumstances: [PERSISTED],
  },
  {
    id: 'unsporting-conduct-major',
    name: 'Unsporting Conduct — Major',
    family: 'unsporting',
    section: 'IPG 4.2',
    summary: 'Behaviour that could make someone feel harassed or threatened.',
    base: { ...SERIOUS, ...aboveRegular('match-loss') },
    circumstances: [
      {
        when: 'It was malicious, or the player shows no remorse',
        section: 'IPG 4.2',
        sanction: aboveRegular('disqualification'),
      },
    ],
  },
  {
    id: 'improperly-determining-a-winner',
    name: 'Improperly Determining a Winner',
    family: 'unsporting',
    section: 'IPG 4.3',
    summary: 'A result was decided, or offered to be, by something other than play.',
    base: byGuide('match-loss'),
    circumstances: [PERSISTED],
  },
  {
    id: 'bribery-and-wagering',
    name: 'Bribery and Wagering',
    family: 'unsporting',
    section: 'IPG 4.4',
    summary: 'A reward for a result, or a bet on any part of the tournament.',
    base: byGuide('match-loss'),
    circumstances: [PERSISTED],
  },
  {
    id: 'aggressive-behavior',
    name: 'Aggressive Behavior',
    family: 'unsporting',
    section: 'IPG 4.5',
    summary: 'Threatening people or their property.',
    base: SERIOUS,
  },
  {
    id: 'theft-of-tournament-material',
    name: 'Theft of Tournament Material',
    family: 'unsporting',
    section: 'IPG 4.6',
    summary: 'Taking cards or equipment that belong to the event or to others.',
    base: SERIOUS,
  },
  {
    id: 'stalling',
    name: 'Stalling',
    family: 'unsporting',
    section: 'IPG 4.7',
    summary: 'Playing slowly on purpose, to use up the clock.',
    base: SERIOUS,
  },
  {
    id: 'cheating',
    name: 'Cheating',
    family: 'unsporting',
    section: 'IPG 4.8',
    summary: 'Breaking a rule or lying, knowingly and to gain.',
    base: SERIOUS,
  },
];
