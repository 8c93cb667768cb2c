import { example } from '../testing';

example(
  'a spell with one legal target left does what it can (608.2b)',
  `
    board: [{b: Grizzly Bears}, {g: Hill Giant}]
    steps: [{effect: Tap two target creatures. Draw a card., targets: [b, g], hold: true}, {kill: [b]}]
    expect: {objects: {g: {tapped: true}}, players: {A: {hand: 1}}}
  `,
);

example(
  'a creature that comes back is no longer the target (400.7)',
  `
    board: [{b: Grizzly Bears}, {r: Rancor, attachedTo: b}]
    steps: [{play: Murder, by: B, targets: [b], hold: true}, {play: Cloudshift, targets: [b]}]
    expect: {objects: {b: {zone: battlefield, power: 2}, r: {zone: hand}}, rules: [608.2b]}
  `,
);

example(
  'a sorcery cannot be cast in response (117.1a)',
  `
    steps: [{play: Shock, targets: [B], hold: true}, {play: Divination}]
    expect: {status: illegal, step: 2}
  `,
);

example(
  'a spell is countered unless its controller pays',
  `
    steps:
      - {play: Shock, as: s, targets: [B], hold: true}
      - {play: Mana Leak, by: B, targets: [s], choose: {decline: [Mana Leak]}}
    expect: {players: {B: {life: 20}}, log: [{kind: countered, source: s}]}
  `,
);

example(
  'an ability on the stack is named by its source',
  `
    steps: [{enter: {id: f, card: Kitchen Finks}, hold: true}, {play: Stifle, by: B, targets: [f]}]
    expect: {players: {A: {life: 20}}}
  `,
);

example(
  'ward counters a spell that is not paid for (702.21)',
  `
    cards: {Sentry: [Creature, 1/1, "Ward {2}"]}
    board: [{s: Sentry, controller: B}]
    steps: [{play: Shock, targets: [s], choose: {decline: [s]}}]
    expect: {objects: {s: {zone: battlefield}}, rules: ["702.21"]}
  `,
);

example(
  'only the chosen mode needs a target',
  `
    cards: {Charm: [Instant, Choose one —, • Destroy target artifact., • You gain 3 life.]}
    steps: [{play: Charm, mode: 2}]
    expect: {players: {A: {life: 23}}}
  `,
);

example(
  'split second stops a response (702.61)',
  `
    cards: {Flick: [Instant, Split second, You gain 1 life.]}
    steps: [{play: Flick, hold: true}, {play: Shock, by: B, targets: [A]}]
    expect: {status: illegal, step: 2}
  `,
);

example(
  'priority goes back to the active player after a resolution (117.3b)',
  `
    steps: [{play: Shock, targets: [B], hold: true}, {play: Shock, by: B, targets: [A], hold: true}, {resolve: 1}]
    expect: {stack: [Shock], priority: A, players: {A: {life: 18}, B: {life: 20}}}
  `,
);

example(
  'a second spell is refused where one is the limit',
  `
    board: [{r: Rule of Law}]
    thisTurn: {A: {played: 1}}
    steps: [{play: Shock, by: B, targets: [A]}, {play: Shock, targets: [B]}]
    expect: {status: illegal, step: 2}
  `,
);

example(
  'an ability uses what its sacrificed source last was (608.2h)',
  `
    cards: {Keg: [Creature, 1/1, "Sacrifice this creature: It deals damage equal to its power to target player."]}
    board: [{k: Keg}, {a: Glorious Anthem}]
    steps: [{activate: k, targets: [B]}]
    expect: {players: {B: {life: 18}}}
  `,
);

example(
  'a new creature cannot pay {T} (302.6)',
  `
    board: [{e: Llanowar Elves, enteredThisTurn: true}]
    steps: [{activate: e}]
    expect: {status: illegal, rules: ["302.6"]}
  `,
);

example(
  'a loyalty ability is used once a turn (606.3)',
  `
    cards: {Sage: [Planeswalker, "+1: You gain 1 life."]}
    board: [{s: Sage, counters: {loyalty: 3}}]
    steps: [{activate: s}, {activate: s}]
    expect: {status: illegal, step: 2, objects: {s: {counters: {loyalty: 4}}}}
  `,
);

example(
  'a second land is refused once timing is on (305.2)',
  `
    phase: main
    steps: [{play: Forest}, {play: Island}]
    expect: {status: illegal, step: 2}
  `,
);

example(
  'a target is changed only to a legal one (115.7a)',
  `
    cards: {Test: [Creature, 0/5, "{1}: Change a target of target spell or ability to Test."]}
    board: [{t: Test, controller: B}, {b: Grizzly Bears, controller: B}]
    steps: [{play: Shock, as: s, targets: [b], hold: true}, {activate: t, by: B, targets: [s]}]
    expect: {objects: {t: {damage: 2}, b: {zone: battlefield}}}
  `,
);

example(
  'the unread words of a mode that is not chosen do not matter',
  `
    cards: {Test: [Instant, Choose one —, • You gain 2 life., • Hum a gloomy tune.]}
    steps: [{play: Test, mode: 1}]
    expect: {players: {A: {life: 22}}}
  `,
);

example(
  'an ability that adds mana and draws is no mana ability, so it uses the stack (605.1a)',
  `
    cards: {Glass Bead: [Artifact, "{1}, {T}, Sacrifice Glass Bead: Add one mana of any color. Draw a card."]}
    board: [{bead: Glass Bead}]
    steps: [{activate: bead, hold: true}, {play: Stifle, by: B, targets: [bead]}]
    expect: {players: {A: {hand: 0}}, log: [{kind: countered}]}
  `,
);

example(
  'nor is one whose cost mills (605.1a)',
  `
    cards: {Quern: [Artifact, "{T}, Mill a card: Add {C}."]}
    board: [{quern: Quern}]
    steps: [{activate: quern, hold: true}]
    expect: {stack: [Quern]}
  `,
);

example(
  'a target for one opponent is illegal once another controls it (608.2b)',
  `
  players: [A, B, C]
  board: [{bears: Grizzly Bears, controller: B}]
  steps:
    - {effect: "For each opponent, tap up to one target creature that player controls.", targets: [bears], hold: true}
    - {effect: Gain control of target creature., by: C, targets: [bears]}
  expect: {objects: {bears: {tapped: false, controller: C}}}`,
);

example(
  'any number of modes may be none (107.1c)',
  `
  cards:
    Rune: [Instant, 'Kicker {1}', 'Choose one. If this spell was kicked, choose any number instead.', • You gain 1 life., • Draw a card.]
  steps: [{play: Rune, mode: [], choose: {accept: [Rune]}}]
  expect: {status: ruled, players: {A: {life: 20, hand: 0}}}`,
);
