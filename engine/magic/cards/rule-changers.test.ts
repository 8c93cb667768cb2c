import { example } from '../testing';

example(
  'Academy Manufactor makes one of each for a Clue',
  `
  board: [{worker: Academy Manufactor}]
  steps: [{effect: Investigate.}]
  expect: {objects: {clue: {zone: battlefield}, food: {zone: battlefield}, treasure: {zone: battlefield}}}`,
);

example(
  "Ashiok stops an opponent's search of their own library, and not its controller's",
  `
  board: [{ashiok: 'Ashiok, Dream Render'}, {mine: Forest, zone: library}, {theirs: Forest, zone: library, controller: B}]
  steps: [{effect: 'Search your library for a land card, exile it, then shuffle.', by: B, choose: {pick: [theirs]}}, {effect: 'Search your library for a land card, exile it, then shuffle.', choose: {pick: [mine]}}]
  expect: {objects: {theirs: {zone: library}, mine: {zone: exile}}}`,
);

example(
  'Defense Grid taxes only the player whose turn it is not',
  `
  board: [{grid: Defense Grid}]
  ask: [{cost: {play: Shock, targets: [B]}}, {cost: {play: Shock, by: B, targets: [A]}}]
  expect: {replies: [{value: '{R}'}, {value: '{3}{R}'}]}`,
);

example(
  'Draugr Necromancer lets its controller cast what it has exiled',
  `
  board: [{draugr: Draugr Necromancer}, {bears: Grizzly Bears, controller: B}]
  steps: [{kill: [bears]}, {play: bears}]
  expect: {objects: {bears: {zone: battlefield, controller: A, owner: B}}}`,
);

example(
  'Muldrotha allows one card of each type in a turn',
  `
  board: [{avatar: 'Muldrotha, the Gravetide'}, {bears: Grizzly Bears, zone: graveyard}, {giant: Hill Giant, zone: graveyard}, {ring: Sol Ring, zone: graveyard}]
  steps: [{play: bears}]
  ask: [{may: {play: giant}}, {may: {play: ring}}]
  expect: {replies: [{value: false}, {value: true}]}`,
);
