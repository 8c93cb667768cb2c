import { example } from '../testing';

example(
  "venturing starts in the first room of a dungeon of the player's choice (701.49a)",
  `
  steps: [{effect: Venture into the dungeon., choose: {name: [Tomb of Annihilation]}}]
  expect: {players: {A: {life: 19}, B: {life: 19}}}`,
);

example(
  "venturing again follows an arrow of the player's choice (701.49b)",
  `
  players: {A: {room: Goblin Lair}, B: {}}
  steps: [{effect: Venture into the dungeon., choose: {name: [Dark Pool]}}]
  expect: {players: {A: {life: 21}, B: {life: 19}}}`,
);

example(
  'a dungeon is completed once its last room has resolved (309.6, 309.7)',
  `
  cards:
    Delver: [Creature, 1/1, "Delver gets +3/+3 as long as you've completed a dungeon.", 'Whenever you complete a dungeon, you gain 5 life.']
  players: {A: {room: Storeroom}, B: {}}
  board: [{mine: Delver}, {theirs: Delver, controller: B}]
  steps: [{effect: Venture into the dungeon.}]
  expect: {objects: {mine: {power: 4}, theirs: {power: 1}}, players: {A: {hand: 1, life: 25}, B: {life: 20}}}`,
);

example(
  "each player settles a room's toll for themselves (309.4c)",
  `
  players: {A: {room: Trapped Entry}, B: {}}
  board: [{mine: Forest, zone: hand}, {theirs: Island, zone: hand, controller: B}]
  steps: [{effect: Venture into the dungeon., choose: {name: [Veils of Fear], accept: [A], decline: [{source: A, by: B}]}}]
  expect: {objects: {mine: {zone: graveyard}, theirs: {zone: hand}}, players: {A: {life: 20}, B: {life: 18}}}`,
);

example(
  'a room that asks for three sacrifices takes a permanent for each (309.4c)',
  `
  players: {A: {room: Trapped Entry}, B: {}}
  board: [{card: Island, zone: hand}, {bears: Grizzly Bears}, {ring: Sol Ring}, {forest: Forest}]
  steps: [{effect: Venture into the dungeon., choose: {name: [Oubliette]}}]
  expect: {count: [{where: {zone: battlefield}, is: 0}], players: {A: {hand: 0}}}`,
);

example(
  'taking the initiative goes on in the dungeon that the player is in (701.49d)',
  `
  players: {A: {room: Cave Entrance}, B: {}}
  steps: [{effect: You take the initiative., choose: {name: [Mine Tunnels]}}]
  expect: {objects: {treasure: {zone: battlefield}}}`,
);

example(
  "the Mad Wizard's Lair casts one of the cards that it draws (309.4c)",
  `
  players: {A: {room: Deep Mines}, B: {}}
  board: [{forest: Forest, zone: library}, {wurm: Craw Wurm, zone: library}, {island: Island, zone: library}]
  steps: [{effect: Venture into the dungeon., choose: {accept: [A]}}]
  expect: {objects: {wurm: {zone: battlefield}}, players: {A: {hand: 2}}}`,
);

example(
  'venturing twice from the last room but one completes the dungeon and starts another (701.49c)',
  `
  players: {A: {room: Storeroom}, B: {}}
  steps: [{effect: Venture into the dungeon. Venture into the dungeon., choose: {name: [Dungeon of the Mad Mage], order: [A]}}]
  expect: {players: {A: {hand: 1, life: 21}}}`,
);
