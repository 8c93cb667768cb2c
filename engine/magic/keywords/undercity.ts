import { PLAYERS, YOU } from '../../core/language/builders';
import { act, apply, create, creatureToken, doTo, move, put } from '../language/actions';
import { grant } from '../language/changes';
import type { Action } from '../language/dialect';
import { keyword } from '../language/keywords';
import { all, bound, CREATURE, chosen, creatures, ofSupertype, ofType, sequence, target } from '../language/phrases';
import { tutor } from './parts';
import { PREDEFINED_TOKENS } from './tokens';

/** The dungeon that comes with the initiative (726). */

export interface Room {
  readonly effect: Action;
  readonly leadsTo: readonly string[];
}

export const ENTRANCE = 'Secret Entrance';
const THRONE = 'Throne of the Dead Three';
const REVEALED = bound('revealed');
const ENTHRONED = bound('choice');

export const UNDERCITY: Readonly<Record<string, Room>> = {
  [ENTRANCE]: {
    effect: sequence(...tutor(all(ofSupertype('Basic'), ofType('Land')))),
    leadsTo: ['Forge', 'Lost Well'],
  },
  Forge: { effect: put(2, '+1/+1', target(creatures())), leadsTo: ['Trap!', 'Arena'] },
  'Lost Well': { effect: act('scry', 2), leadsTo: ['Arena', 'Stash'] },
  'Trap!': { effect: act('loseLife', 5, target(PLAYERS)), leadsTo: ['Archives'] },
  Arena: { effect: doTo('goad', target(creatures())), leadsTo: ['Archives', 'Catacombs'] },
  Stash: { effect: create(1, PREDEFINED_TOKENS.Treasure), leadsTo: ['Catacombs'] },
  Archives: { effect: act('draw', 1), leadsTo: [THRONE] },
  Catacombs: {
    effect: create(1, creatureToken([4, 1], ['black'], ['Skeleton'], keyword('menace'))),
    leadsTo: [THRONE],
  },
  [THRONE]: {
    effect: sequence(
      { kind: 'reveal', who: YOU, what: { kind: 'top', zone: 'library', of: YOU, count: 10, as: 'revealed' } },
      move(chosen({ kind: 'those', of: REVEALED, filter: CREATURE }), 'battlefield', {
        counters: { counter: '+1/+1', amount: 3 },
      }),
      apply(ENTHRONED, { kind: 'yourNextTurn' }, grant(keyword('hexproof'))),
      { kind: 'shuffle', who: YOU },
    ),
    leadsTo: [ENTRANCE],
  },
};
