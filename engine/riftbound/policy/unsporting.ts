import type { Infraction } from '../../core/policy';
import { always } from './levels';

export const UNSPORTING_CONDUCT: readonly Infraction[] = [
  {
    id: 'unsporting-minor',
    name: 'Unsporting Minor',
    family: 'unsporting',
    section: 'TR 704.2',
    summary: 'Rude, bullying or offensive behaviour.',
    base: always('warning'),
  },
  {
    id: 'unsporting-major',
    name: 'Unsporting Major',
    family: 'unsporting',
    section: 'TR 704.3',
    summary: 'Slurs, aggression, threats or violence.',
    base: always('disqualification'),
  },
  {
    id: 'angle-shooting',
    name: 'Angle Shooting',
    family: 'unsporting',
    section: 'TR 704.4',
    summary: 'Using the letter of the rules against their spirit, on purpose.',
    base: always('warning'),
  },
  {
    id: 'bribery',
    name: 'Bribery',
    family: 'unsporting',
    section: 'TR 704.5',
    summary: 'A reward was offered or taken for a result or a play.',
    base: always('match-loss'),
  },
  {
    id: 'wagering',
    name: 'Wagering',
    family: 'unsporting',
    section: 'TR 704.6',
    summary: 'Betting on any part of the tournament.',
    base: always('disqualification'),
  },
  {
    id: 'theft',
    name: 'Theft',
    family: 'unsporting',
    section: 'TR 704.7',
    summary: 'Taking, or trying to take, what belongs to someone else.',
    base: always('disqualification'),
  },
  {
    id: 'cheating',
    name: 'Cheating',
    family: 'unsporting',
    section: 'TR 704.8',
    summary: 'Breaking a rule knowingly to gain, or lying to an official.',
    base: always('disqualification'),
  },
];
