import { example } from '../testing';

example(
  'transfigure finds a creature of the same mana value (702.71a)',
  `
  cards: {Larva: [Creature, 1/1, 'Transfigure {1}']}
  board: [{larva: Larva}, {giant: Hill Giant, zone: library}, {bears: Grizzly Bears, zone: library}]
  steps: [{activate: larva, choose: {pick: [giant, bears]}}]
  expect: {objects: {larva: {zone: graveyard}, bears: {zone: battlefield}, giant: {zone: library}}}`,
);

example(
  'fortify attaches to a land (702.67a)',
  `
  cards: {Rampart: [Artifact — Fortification, Fortified land has hexproof., 'Fortify {1}']}
  board: [{rampart: Rampart}, {forest: Forest}]
  steps: [{activate: rampart, targets: [forest]}]
  expect: {objects: {rampart: {attachedTo: forest}, forest: {keywords: [Hexproof]}}}`,
);

example(
  'aura swap exchanges the Aura with one in hand (702.65a)',
  `
  cards: {Veil: [Enchantment — Aura, Enchant creature, 'Aura swap {1}']}
  board: [{bears: Grizzly Bears}, {giant: Hill Giant}, {veil: Veil, attachedTo: bears}, {rancor: Rancor, zone: hand}]
  steps: [{activate: veil, choose: {accept: [veil]}}]
  expect: {objects: {veil: {zone: hand}, rancor: {attachedTo: bears}}}`,
);

example(
  'aura swap does nothing if the other Aura cannot enchant that permanent (702.65b)',
  `
  cards: {Veil: [Enchantment — Aura, Enchant creature, 'Aura swap {1}']}
  board: [{bears: Grizzly Bears}, {forest: Forest}, {veil: Veil, attachedTo: bears}, {seas: Spreading Seas, zone: hand}]
  steps: [{activate: veil, choose: {accept: [veil]}}]
  expect: {objects: {veil: {attachedTo: bears}, seas: {zone: hand}}}`,
);

example(
  'craft exiles materials from the battlefield and graveyard, and returns the card transformed (702.167)',
  `
  cards: {Mould: [Artifact, 'Craft with two creatures {1}', // Statue (transform), Artifact Creature, 6/6]}
  board: [{mould: Mould}, {bears: Grizzly Bears}, {giant: Hill Giant, zone: graveyard}]
  steps: [{activate: mould}]
  expect: {objects: {mould: {name: Statue, zone: battlefield}, bears: {zone: exile}, giant: {zone: exile}}}`,
);

example(
  'a limit after equip is on the equip ability',
  `
  cards: {Cap: [Artifact — Equipment, 'Equip {1}. Activate only once each turn.']}
  board: [{cap: Cap}, {bears: Grizzly Bears}, {giant: Hill Giant}]
  steps: [{activate: cap, targets: [bears]}, {activate: cap, targets: [giant]}]
  expect: {status: illegal, step: 2}`,
);

example(
  'so is a discount',
  `
  cards: {Cap: [Artifact — Equipment, 'Equip {5}. This ability costs {1} less to activate for each creature you control.']}
  board: [{cap: Cap}, {bears: Grizzly Bears}, {giant: Hill Giant}]
  ask: [{cost: {activate: cap, targets: [bears]}}]
  expect: {replies: [{value: '{3}'}]}`,
);

example(
  'reconfigured Equipment is no creature',
  `
    cards: {Test: [Artifact Creature Equipment, 1/1, Equipped creature gets +1/+1., "Reconfigure {1}"]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{activate: t, targets: [b]}]
    expect: {objects: {t: {types: [Artifact], attachedTo: b}, b: {power: 3}}}
  `,
);

example(
  "the city's blessing outlasts the tenth permanent (702.131)",
  `
    cards: {Test: [Creature, 2/2, Ascend, "As long as you have the city's blessing, Test gets +3/+3."]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{effect: Create eight 1/1 red Goblin creature tokens.}, {play: Pyroclasm}]
    expect: {objects: {t: {zone: battlefield, power: 5}}}
  `,
);

example(
  "station charges by the tapped creature's power (702.184)",
  `
    cards: {Test: [Artifact Spacecraft, Station]}
    board: [{t: Test}, {g: Hill Giant}]
    steps: [{activate: t}]
    expect: {objects: {t: {counters: {charge: 3}}, g: {tapped: true}}}
  `,
);

example(
  'outlast taps for a counter (702.107)',
  `
    cards: {Test: [Creature, 2/2, "Outlast {1}"]}
    board: [{t: Test}]
    steps: [{activate: t}]
    expect: {objects: {t: {power: 3, tapped: true}}}
  `,
);
