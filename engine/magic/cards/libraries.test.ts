import { example } from '../testing';

example(
  'Beseech the Mirror, bargained, casts a cheap card',
  `
  board: [{ring: Sol Ring}, {giant: Hill Giant, zone: library}]
  steps: [{play: Beseech the Mirror, choose: {accept: [Beseech the Mirror], pick: [giant]}}]
  expect: {objects: {ring: {zone: graveyard}, giant: {zone: battlefield}}}`,
);

example(
  'Beseech the Mirror puts a dear card into the hand',
  `
  board: [{ring: Sol Ring}, {wurm: Craw Wurm, zone: library}]
  steps: [{play: Beseech the Mirror, choose: {accept: [Beseech the Mirror], pick: [wurm]}}]
  expect: {objects: {wurm: {zone: hand}}}`,
);

example(
  'Doomsday leaves a library of five, and half the life',
  `
  players: {A: {life: 15, deck: 10}, B: {}}
  board: [{a: Forest, zone: library}, {b: Island, zone: library}, {c: Swamp, zone: library}, {d: Plains, zone: library}, {e: Shock, zone: graveyard}, {f: Fog, zone: graveyard}]
  steps: [{play: Doomsday, choose: {pick: [a, b, c, d, e], order: [e, a, b, c, d]}}]
  expect: {objects: {e: {zone: library}, f: {zone: exile}}, players: {A: {life: 7, deck: 5}}}`,
);

example(
  'Emergent Ultimatum casts the two cards that the opponent leaves',
  `
  board: [{bears: Grizzly Bears, zone: library}, {giant: Hill Giant, zone: library}, {wurm: Craw Wurm, zone: library}]
  steps: [{play: Emergent Ultimatum, as: spell, choose: {accept: [spell], pick: [bears, giant, wurm, wurm, bears, giant], order: [bears, giant]}}]
  expect: {objects: {bears: {zone: battlefield}, giant: {zone: battlefield}, wurm: {zone: library}, spell: {zone: exile}}}`,
);

example(
  'Goblin Charbelcher doubles its damage for a Mountain',
  `
  board: [{belcher: Goblin Charbelcher}, {a: Shock, zone: library}, {b: Fog, zone: library}, {c: Taiga, zone: library}]
  steps: [{activate: belcher, targets: [B], choose: {order: [a, b, c]}}]
  expect: {players: {B: {life: 16}}}`,
);

example(
  'Once Upon a Time is free as the first spell, and finds a creature',
  `
  turnNumber: 1
  board: [{shock: Shock, zone: library}, {bears: Grizzly Bears, zone: library}, {a: Fog, zone: library}, {b: Fog, zone: library}, {c: Fog, zone: library}]
  steps: [{play: Once Upon a Time, pay: [], choose: {accept: [Once Upon a Time]}}]
  expect: {objects: {bears: {zone: hand}, shock: {zone: library}}}`,
);

example(
  'Opposition Agent exiles what an opponent finds, and its controller may play it',
  `
  board: [{agent: Opposition Agent}, {forest: Forest}, {shock: Shock, zone: library, controller: B}]
  steps:
    - {effect: 'Search your library for a card, put it into your hand, then shuffle.', by: B, choose: {pick: [shock]}}
    - {play: shock, by: A, targets: [B], pay: [forest]}
  expect: {players: {B: {life: 18, hand: 0}}}`,
);

example(
  'Tainted Pact stops at the second card of a name',
  `
  board: [{a: Forest, zone: library}, {b: Island, zone: library}, {c: Forest, zone: library}, {d: Swamp, zone: library}]
  steps: [{play: Tainted Pact, choose: {decline: [Tainted Pact]}}]
  expect: {objects: {a: {zone: exile}, b: {zone: exile}, c: {zone: exile}, d: {zone: library}}}`,
);

example(
  'Tithe finds a second Plains against more lands',
  `
  board: [{a: Plains, zone: library}, {b: Tundra, zone: library}, {forest: Forest, controller: B}]
  steps: [{play: Tithe, targets: [B], choose: {accept: [Tithe], pick: [a, b]}}]
  expect: {objects: {a: {zone: hand}, b: {zone: hand}}}`,
);

example(
  'Transmute Artifact buries a dearer artifact if the difference is not paid',
  `
  board: [{thopter: Ornithopter}, {ring: Sol Ring, zone: library}]
  steps: [{play: Transmute Artifact, as: spell, choose: {pick: [ring]}, answers: [{source: spell, kind: may, occurrence: 1, values: ['no']}]}]
  expect: {objects: {thopter: {zone: graveyard}, ring: {zone: graveyard}}}`,
);

example(
  'Transmute Artifact asks nothing for an artifact that is no dearer',
  `
  board: [{thopter: Ornithopter, zone: library}, {ring: Sol Ring}]
  steps: [{play: Transmute Artifact, choose: {pick: [thopter]}}]
  expect: {objects: {thopter: {zone: battlefield}, ring: {zone: graveyard}}}`,
);

example(
  'Tainted Pact stops at the card that is taken',
  `
  board: [{a: Forest, zone: library}, {b: Island, zone: library}]
  steps: [{play: Tainted Pact, choose: {accept: [Tainted Pact]}}]
  expect: {objects: {a: {zone: hand}, b: {zone: library}}}`,
);

example(
  'Goblin Charbelcher counts a whole library that has no land',
  `
  players: {A: {deck: 0}, B: {}}
  board: [{belcher: Goblin Charbelcher}, {a: Shock, zone: library}, {b: Shock, zone: library}, {c: Shock, zone: library}]
  steps: [{activate: belcher, targets: [B]}]
  expect: {players: {B: {life: 17}}}`,
);

example(
  'Tithe finds only one Plains against as many lands',
  `
  board: [{a: Plains, zone: library}, {b: Tundra, zone: library}]
  steps: [{play: Tithe, targets: [B], choose: {accept: [Tithe], pick: [a, b]}}]
  expect: {objects: {a: {zone: hand}, b: {zone: library}}}`,
);

example(
  'Transmute Artifact keeps a dearer artifact for the difference',
  `
  board: [{thopter: Ornithopter}, {ring: Sol Ring, zone: library}]
  steps: [{play: Transmute Artifact, choose: {pick: [ring], accept: [Transmute Artifact]}}]
  expect: {objects: {ring: {zone: battlefield}}, log: [{text: 'A pays {1}.'}]}`,
);
