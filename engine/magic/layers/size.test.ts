import { example } from '../testing';

example(
  'a boost after a switch goes on the unswitched numbers (613.4d)',
  `
    cards: {Guard: [Creature, 1/3]}
    board: [{g: Guard}]
    steps:
      - {effect: Target creature gets +0/+1 until end of turn., targets: [g]}
      - {play: Twisted Image, targets: [g]}
      - {effect: Target creature gets +5/+0 until end of turn., targets: [g]}
    expect: {objects: {g: {power: 4, toughness: 6}}, rules: [613.4d]}
  `,
);

example(
  'a switch outlasts a boost that ends (613.4d)',
  `
    cards: {Guard: [Creature, 1/3], Wall Hanging: [Enchantment, Creatures get +0/+1.]}
    board: [{g: Guard}, {w: Wall Hanging}]
    steps: [{play: Twisted Image, targets: [g]}, {kill: [w]}]
    expect: {objects: {g: {power: 3, toughness: 1}}}
  `,
);

example(
  'two switches cancel (613.4d)',
  `
    board: [{t: Horned Turtle}]
    steps: [{play: Twisted Image, targets: [t]}, {play: Twisted Image, targets: [t]}]
    expect: {objects: {t: {power: 1, toughness: 4}}}
  `,
);

example(
  'an anthem follows a change of colour (611.3b, 613.5, 613.9)',
  `
    board: [{h: Honor of the Pure}, {b: Grizzly Bears}, {l: Savannah Lions}]
    steps:
      - {effect: Target creature becomes white until end of turn., targets: [b]}
      - {effect: Target creature becomes red until end of turn., targets: [l]}
    expect: {objects: {b: {power: 3}, l: {power: 2}}}
  `,
);

example(
  'a new base size goes under counters, spells and anthems (613.5)',
  `
    board: [{o: Gray Ogre, counters: {+1/+1: 1}}, {a: Glorious Anthem}]
    steps:
      - {play: Giant Growth, targets: [o]}
      - {effect: Target creature becomes 0/1 until end of turn., targets: [o]}
    expect: {objects: {o: {power: 5, toughness: 6}}, rules: [613.4b, 613.4c]}
  `,
);

example(
  'a granted size ability sets the base, and a newer animation overrides it (613.6)',
  `
    cards:
      Barrow: [Land, "{1}: Until end of turn, this land becomes a Plant creature with \\"This creature's power and toughness are each equal to the number of nonland cards in your graveyard.\\" It's still a land."]
    board: [{one: Barrow}, {two: Barrow}, {c: Shock, zone: graveyard}]
    steps:
      - {activate: two}
      - {activate: one}
      - {effect: "Until end of turn, target land becomes a 5/5 creature that's still a land.", targets: [one]}
    expect: {objects: {one: {power: 5, types: [Land, Creature]}, two: {power: 2}}}
  `,
);

example(
  'a defined size works in the graveyard (604.3)',
  `
    board: [{goyf: Tarmogoyf, zone: graveyard}, {f: Forest, zone: graveyard}]
    expect: {objects: {goyf: {power: 2, toughness: 3}}}
  `,
);

example(
  'X is fixed as a spell resolves (611.2d)',
  `
    board: [{b: Grizzly Bears}, {g: Hill Giant}]
    steps:
      - {effect: "Target creature gets +X/+X until end of turn, where X is the number of nonblue creatures you control.", targets: [b]}
      - {kill: [g]}
    expect: {objects: {b: {power: 4}}}
  `,
);

example(
  'doubling gives each creature its own power again',
  `
    board: [{b: Grizzly Bears}, {g: Hill Giant}]
    steps: [{effect: Double the power of each creature you control until end of turn.}]
    expect: {objects: {b: {power: 4, toughness: 2}, g: {power: 6}}}
  `,
);

example(
  'level counters set a base size and grant abilities (711.2)',
  `
    cards: {Squire: [Creature, 1/1, "Level up {W}", LEVEL 2-3, 3/3, Reach, LEVEL 4+, 5/5, Flying]}
    board: [{s: Squire, counters: {level: 1}}]
    steps: [{activate: s}]
    expect: {objects: {s: {power: 3, keywords: {has: [Reach], lacks: [Flying]}}}}
  `,
);

example(
  'a negative X counts as 0 (107.1b)',
  `
    cards: {Test: [Creature, 2/4, "{1}: Test gets +X/+X until end of turn, where X is its power."]}
    board: [{t: Test}]
    steps: [{effect: Target creature gets -4/-0 until end of turn., targets: [t]}, {activate: t}]
    expect: {objects: {t: {power: -2, toughness: 4}}}
  `,
);

example(
  'doubling a negative power lowers it (107.1b)',
  `
    board: [{b: Grizzly Bears}]
    steps:
      - {effect: Target creature gets -4/-0 until end of turn., targets: [b]}
      - {effect: Double the power of target creature until end of turn., targets: [b]}
    expect: {objects: {b: {power: -4}}}
  `,
);

example(
  'a size that is chosen on entering can be copied (613.2a)',
  `
    cards: {Test: [Creature, 0/0, "As Test enters, it becomes your choice of 4/1 or 2/5."]}
    board: [{b: Grizzly Bears}]
    steps:
      - {play: Test, as: t, choose: {mode: [2]}}
      - {effect: Target creature becomes a copy of another target creature., targets: [b, t]}
    expect: {objects: {t: {toughness: 5}, b: {toughness: 5}}}
  `,
);

example(
  'a creature on the board is asked which size it took',
  `
    cards: {Test: [Creature, 0/0, "As Test enters, it becomes your choice of 4/1 or 2/5."]}
    board: [{t: Test}]
    expect: {status: needs-choice}
  `,
);

example(
  'one effect changes colour and size in two layers (613.6)',
  `
    cards: {Test: [Creature, 2/2, "{1}: Test gets +1/+4 and becomes the color of your choice until end of turn."]}
    board: [{t: Test}, {h: Honor of the Pure}]
    steps: [{activate: t, choose: {name: [white]}}]
    expect: {objects: {t: {power: 4, colors: [white]}}}
  `,
);

example(
  'hone counters on an Equipment strengthen its bearer, and on anything else do nothing (122.1j)',
  `
    board:
      - {bears: Grizzly Bears, counters: {hone: 1}}
      - {wings: Cobbled Wings, attachedTo: bears, counters: {hone: 2}}
      - {rancor: Rancor, attachedTo: bears, counters: {hone: 4}}
    expect: {objects: {bears: {power: 6, toughness: 2}}}
  `,
);
