import { example } from '../testing';

example(
  'prowess answers a noncreature spell',
  `
    cards: {Test: [Creature, 1/1, Prowess]}
    board: [{t: Test}]
    steps: [{play: Fog}, {play: Gray Ogre}]
    expect: {objects: {t: {power: 2}}}
  `,
);

example(
  'evolve compares sizes',
  `
    cards: {Test: [Creature, 2/2, Evolve]}
    board: [{t: Test}]
    steps: [{play: Grizzly Bears}, {play: Hill Giant}]
    expect: {objects: {t: {power: 3}}}
  `,
);

example(
  'modular passes its counters on',
  `
    cards: {Test: [Artifact Creature, 0/0, Modular 2]}
    board: [{o: Ornithopter}]
    steps: [{play: Test, as: t}, {kill: [t], choose: {accept: [t]}}]
    expect: {objects: {o: {power: 2}}}
  `,
);

example(
  'vanishing runs out',
  `
    cards: {Test: [Creature, 1/1, Vanishing 1]}
    steps: [{play: Test, as: t}, {endTurn: true}, {endTurn: true}]
    expect: {objects: {t: {zone: graveyard}}}
  `,
);

example(
  'echo comes due once',
  `
    cards: {Test: [Creature, 1/1, "Echo {1}"]}
    board: [{old: Test}]
    steps: [{play: Test, as: t}, {endTurn: true}, {endTurn: true, choose: {decline: [t]}}]
    expect: {objects: {t: {zone: graveyard}, old: {zone: battlefield}}}
  `,
);

example(
  'cumulative upkeep grows',
  `
    cards: {Test: [Enchantment, Cumulative upkeep—Pay 2 life.]}
    board: [{t: Test, controller: B, counters: {age: 2}}]
    steps: [{endTurn: true, choose: {accept: [t]}}]
    expect: {players: {B: {life: 14}}}
  `,
);

example(
  'extort drains',
  `
    cards: {Test: [Enchantment, Extort]}
    board: [{t: Test}]
    steps: [{play: Fog, choose: {accept: [t]}}]
    expect: {players: {A: {life: 21}, B: {life: 19}}}
  `,
);

example(
  'persist and undying each bring a creature back once (702.79, 702.93)',
  `
    board: [{f: Kitchen Finks}, {w: Young Wolf}]
    steps: [{kill: [f, w]}]
    expect: {objects: {f: {zone: battlefield, power: 2}, w: {zone: battlefield, power: 2}}}
  `,
);

example(
  'exploit offers a sacrifice (702.110)',
  `
    cards: {Test: [Creature, 2/2, Exploit]}
    board: [{b: Grizzly Bears}]
    steps: [{play: Test, choose: {accept: [Test], pick: [b]}}]
    expect: {objects: {b: {zone: graveyard}}}
  `,
);

example(
  'soulshift returns a small Spirit (702.46)',
  `
    cards: {Test: [Creature, 2/2, Soulshift 2], Wisp: [Creature Spirit, 1/1]}
    board: [{t: Test}, {w: Wisp, zone: graveyard}]
    steps: [{kill: [t], choose: {accept: [t]}}]
    expect: {objects: {w: {zone: hand}}}
  `,
);

example(
  'graft moves a counter to a newcomer (702.58)',
  `
    cards: {Test: [Creature, 0/0, Graft 2]}
    steps: [{play: Test, as: t}, {play: Grizzly Bears, as: b, choose: {accept: [t]}}]
    expect: {objects: {t: {power: 1}, b: {power: 3}}}
  `,
);

example(
  'absorb takes some off each blow (702.64)',
  `
    cards: {Test: [Creature, 4/4, Absorb 1]}
    board: [{t: Test}]
    steps: [{play: Shock, targets: [t]}]
    expect: {objects: {t: {damage: 1}}}
  `,
);

example(
  'afterlife leaves Spirits (702.135)',
  `
    cards: {Test: [Creature, 2/2, Afterlife 2]}
    board: [{t: Test}]
    steps: [{kill: [t]}]
    expect: {count: [{where: {subtypes: [Spirit]}, is: 2}]}
  `,
);

example(
  "living metal is a creature on its controller's turn alone (702.161a)",
  `
  cards: {Rig: [Artifact — Vehicle, 3/3, Living metal]}
  board: [{mine: Rig}, {theirs: Rig, controller: B}]
  expect: {objects: {mine: {types: [Artifact, Creature]}, theirs: {types: [Artifact]}}}`,
);

example(
  "encore's copy has haste, and is gone at the end of the turn (702.141a)",
  `
  cards: {Act: [Creature, 3/3, 'Encore {2}']}
  board: [{star: Act, zone: graveyard}]
  steps: [{activate: star}, {attack: [act]}, {endTurn: true}]
  expect: {players: {B: {life: 17}}, count: [{where: {name: Act, zone: battlefield}, is: 0}]}`,
);
