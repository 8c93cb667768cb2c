import { example } from '../testing';

example(
  'Animate Dead brings the creature back, and takes it along when it leaves',
  `
  board: [{giant: Hill Giant, zone: graveyard, controller: B}]
  steps: [{play: Animate Dead, targets: [giant], as: aura}]
  ask: [{what: power, of: giant}, {what: controller, of: giant}, {fate: aura}]
  expect: {replies: [{value: 2}, {value: A}, {value: battlefield}]}`,
);

example(
  'a placed Animate Dead stays on its creature until it leaves',
  `
  board: [{giant: Hill Giant}, {aura: Animate Dead, attachedTo: giant}]
  steps: [{leave: aura}]
  expect: {objects: {giant: {zone: graveyard}, aura: {zone: hand}}}`,
);

example(
  'Cache Grab makes Food for a Squirrel that it returns',
  `
  cards: {Nib: [Creature — Squirrel, 1/1]}
  board: [{nib: Nib, zone: library}]
  steps: [{play: Cache Grab, choose: {accept: [Cache Grab], pick: [nib]}}]
  expect: {objects: {nib: {zone: hand}, food: {zone: battlefield}}}`,
);

example(
  'Invoke Despair draws for each type that is missing',
  `
  board: [{bears: Grizzly Bears, controller: B}]
  steps: [{play: Invoke Despair, targets: [B]}]
  expect: {objects: {bears: {zone: graveyard}}, players: {A: {hand: 2}, B: {life: 16}}}`,
);

example(
  'Living End swaps the living and the dead',
  `
  board: [{end: Living End, zone: exile, counters: {time: 1}}, {bears: Grizzly Bears}, {piker: Goblin Piker, controller: B}, {giant: Hill Giant, zone: graveyard, controller: B}]
  steps: [{goTo: upkeep}, {goTo: upkeep, choose: {accept: [end]}}]
  expect: {objects: {bears: {zone: graveyard}, piker: {zone: graveyard}, giant: {zone: battlefield, controller: B}}}`,
);

example(
  'Phelia grows when what she exiled comes back on her side',
  `
  board: [{phelia: 'Phelia, Exuberant Shepherd'}, {bears: Grizzly Bears}]
  steps: [{attack: [phelia], choose: {pick: [bears]}}, {endTurn: true}]
  expect: {objects: {phelia: {power: 3}, bears: {zone: battlefield}}}`,
);

example(
  'Prismatic Strands stops one color',
  `
  steps: [{play: Prismatic Strands, choose: {name: [red]}}, {play: Lightning Bolt, by: B, targets: [A]}]
  expect: {players: {A: {life: 20}}}`,
);

example(
  'Winding Way keeps the chosen type',
  `
  board: [{one: Forest, zone: library}, {two: Island, zone: library}, {bears: Grizzly Bears, zone: library}, {giant: Hill Giant, zone: library}]
  steps: [{play: Winding Way, choose: {mode: [2]}}]
  expect: {objects: {one: {zone: hand}, two: {zone: hand}, bears: {zone: graveyard}}}`,
);
