import { STEPS } from '../magic/language/patterns';
import { ZONES as MAGIC_ZONES } from '../magic/scenario';
import { ZONES as RIFTBOUND_ZONES } from '../riftbound/scenario';
import type { GameName } from '../scenario/types';
import type { Placed, SetStep } from './draft';

export type Flag = {
  [Key in keyof SetStep & keyof Placed]-?: Placed[Key] extends boolean | undefined ? Key : never;
}[keyof SetStep & keyof Placed];

export interface Status {
  readonly flag: Flag;
  readonly word: string;
  /** The verbs that set it and clear it, where the game has them. */
  readonly verbs?: readonly [set: string, clear?: string];
}

/** The words of one game that a judge types and reads. */
export interface Vocabulary {
  readonly title: string;
  /** The first is where objects are in play. */
  readonly zones: readonly NonNullable<Placed['zone']>[];
  readonly statuses: readonly Status[];
  readonly combatRoles: readonly { readonly role: NonNullable<Placed['combat']>; readonly word: string }[];
  readonly phases: readonly string[];
  readonly cardTypes: readonly string[];
  readonly stack: string;
  readonly kill: string;
}

const SHARED_STATUSES: readonly Status[] = [
  { flag: 'token', word: 'token' },
  { flag: 'enteredThisTurn', word: 'new this turn' },
];

export const VOCABULARY: Readonly<Record<GameName, Vocabulary>> = {
  riftbound: {
    title: 'Riftbound',
    zones: RIFTBOUND_ZONES,
    statuses: [
      { flag: 'exhausted', word: 'exhausted', verbs: ['exhaust', 'ready'] },
      { flag: 'buffed', word: 'buffed', verbs: ['buff', 'unbuff'] },
      { flag: 'stunned', word: 'stunned', verbs: ['stun'] },
      { flag: 'empowered', word: 'empowered', verbs: ['empower', 'disempower'] },
      ...SHARED_STATUSES,
    ],
    combatRoles: [
      { role: 'attacker', word: 'attacking' },
      { role: 'defender', word: 'defending' },
    ],
    phases: ['awaken', 'beginning', 'scoring', 'channel', 'draw', 'main', 'ending', 'expiration'],
    cardTypes: ['Unit', 'Gear', 'Spell', 'Legend', 'Battlefield'],
    stack: 'Chain',
    kill: 'Kill',
  },
  magic: {
    title: 'Magic',
    zones: MAGIC_ZONES,
    statuses: [
      { flag: 'tapped', word: 'tapped', verbs: ['tap', 'untap'] },
      { flag: 'faceDown', word: 'face down' },
      { flag: 'transformed', word: 'transformed', verbs: ['transform'] },
      ...SHARED_STATUSES,
    ],
    combatRoles: [
      { role: 'attacker', word: 'attacking' },
      { role: 'blocker', word: 'blocking' },
    ],
    phases: STEPS,
    cardTypes: ['Creature', 'Artifact', 'Enchantment', 'Land', 'Planeswalker', 'Instant', 'Sorcery'],
    stack: 'Stack',
    kill: 'Destroy',
  },
};
