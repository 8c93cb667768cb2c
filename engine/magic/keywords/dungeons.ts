import { AFFECTED, FOREVER, OPPONENTS, PLAYERS, YOU } from '../../core/language/builders';
import { allow, cant } from '../language/abilities';
import { boost, grant } from '../language/changes';
import type { Action } from '../language/dialect';
import {
  act,
  apply,
  create,
  creatureToken,
  discard,
  doTo,
  FOR_FREE,
  lasting,
  may,
  move,
  put,
  sacrifice,
  unlessPaid,
} from '../language/instructions';
import { keyword } from '../language/keywords';
import { attacks } from '../language/patterns';
import {
  all,
  any,
  both,
  bound,
  CREATURE,
  chosen,
  creatures,
  DONE,
  DRAWN,
  handOf,
  is,
  not,
  ofSupertype,
  ofType,
  permanents,
  sequence,
  target,
  those,
  topOfLibrary,
} from '../language/phrases';
import { tutor } from './parts';
import { PREDEFINED_TOKENS } from './tokens';

/** The dungeons (309). No two rooms have the same name. */

export interface Room {
  readonly effect: Action;
  readonly leadsTo: readonly string[];
}

type Dungeon = Readonly<Record<string, Room>>;

const THRONE = 'Throne of the Dead Three';
const REVEALED = bound('revealed');
const ENTHRONED = bound('choice');

const UNDERCITY: Dungeon = {
  'Secret Entrance': {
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
    leadsTo: [],
  },
};

const TREASURE = create(1, PREDEFINED_TOKENS.Treasure);
const NEXT_TURN = { kind: 'yourNextTurn' } as const;

const LOST_MINE: Dungeon = {
  'Cave Entrance': { effect: act('scry', 1), leadsTo: ['Goblin Lair', 'Mine Tunnels'] },
  'Goblin Lair': { effect: create(1, creatureToken([1, 1], ['red'], ['Goblin'])), leadsTo: ['Storeroom', 'Dark Pool'] },
  'Mine Tunnels': { effect: TREASURE, leadsTo: ['Dark Pool', 'Fungi Cavern'] },
  Storeroom: { effect: put(1, '+1/+1', target(creatures())), leadsTo: ['Temple of Dumathoin'] },
  'Dark Pool': {
    effect: sequence(act('loseLife', 1, OPPONENTS), act('gainLife', 1)),
    leadsTo: ['Temple of Dumathoin'],
  },
  'Fungi Cavern': { effect: apply(target(creatures()), NEXT_TURN, boost(-4, 0)), leadsTo: ['Temple of Dumathoin'] },
  'Temple of Dumathoin': { effect: act('draw', 1), leadsTo: [] },
};

const CRADLE = 'Cradle of the Death God';
const OFFERINGS = (['Creature', 'Artifact', 'Land'] as const).map(ofType);
const toll = (cost: Action): Action => unlessPaid(act('loseLife', 2, AFFECTED), cost, PLAYERS);

const TOMB: Dungeon = {
  'Trapped Entry': { effect: act('loseLife', 1, PLAYERS), leadsTo: ['Veils of Fear', 'Oubliette'] },
  'Veils of Fear': { effect: toll(discard(chosen(handOf(AFFECTED)), AFFECTED)), leadsTo: ['Sandfall Cell'] },
  'Sandfall Cell': { effect: toll(sacrifice(chosen(permanents(any(...OFFERINGS))), AFFECTED)), leadsTo: [CRADLE] },
  Oubliette: {
    effect: sequence(
      discard(chosen(handOf(YOU))),
      sacrifice(
        both(
          ...OFFERINGS.map((sort, place) => ({
            ...chosen(
              permanents(sort, ...OFFERINGS.slice(0, place).map((_, other) => not(is(bound(`choice ${other + 1}`))))),
            ),
            as: `choice ${place + 1}`,
          })),
        ),
      ),
    ),
    leadsTo: [CRADLE],
  },
  [CRADLE]: {
    effect: create(1, {
      ...creatureToken([4, 4], ['black'], ['God', 'Horror'], keyword('deathtouch')),
      name: 'The Atropal',
      supertypes: ['Legendary'],
    }),
    leadsTo: [],
  },
};

const MAD_MAGE: Dungeon = {
  'Yawning Portal': { effect: act('gainLife', 1), leadsTo: ['Dungeon Level'] },
  'Dungeon Level': { effect: act('scry', 1), leadsTo: ['Goblin Bazaar', 'Twisted Caverns'] },
  'Goblin Bazaar': { effect: TREASURE, leadsTo: ['Lost Level'] },
  'Twisted Caverns': { effect: lasting(cant(attacks(target(creatures()))), NEXT_TURN), leadsTo: ['Lost Level'] },
  'Lost Level': { effect: act('scry', 2), leadsTo: ['Runestone Caverns', "Muiral's Graveyard"] },
  'Runestone Caverns': {
    effect: sequence(move(topOfLibrary(2), 'exile'), lasting(allow('play', DONE), FOREVER)),
    leadsTo: ['Deep Mines'],
  },
  "Muiral's Graveyard": { effect: create(2, creatureToken([1, 1], ['black'], ['Skeleton'])), leadsTo: ['Deep Mines'] },
  'Deep Mines': { effect: act('scry', 3), leadsTo: ["Mad Wizard's Lair"] },
  "Mad Wizard's Lair": {
    effect: sequence(
      act('draw', 3),
      { kind: 'reveal', who: YOU, what: DRAWN },
      may({ kind: 'castNow', what: chosen(those(DRAWN)), terms: FOR_FREE }),
    ),
    leadsTo: [],
  },
};

/** Each starts with its topmost room. Only the initiative leads into Undercity (726.2). */
export const DUNGEONS: Readonly<Record<string, Dungeon>> = {
  'Lost Mine of Phandelver': LOST_MINE,
  'Tomb of Annihilation': TOMB,
  'Dungeon of the Mad Mage': MAD_MAGE,
  Undercity: UNDERCITY,
};

export const ROOMS: Readonly<Record<string, Room & { readonly dungeon: string }>> = Object.fromEntries(
  Object.entries(DUNGEONS).flatMap(([dungeon, rooms]) =>
    Object.entries(rooms).map(([name, room]) => [name, { ...room, dungeon }]),
  ),
);
