import { example } from '../testing';

example(
  'first strike kills before the blocker strikes back (510.4)',
  `
    board: [{k: White Knight}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [k], block: {b: k}}]
    expect: {objects: {k: {damage: 0, tapped: true}, b: {zone: graveyard}}}
  `,
);

example(
  'a double striker with trample sends its second blow past a dead blocker (702.19d)',
  `
    cards: {Ram: [Creature, 2/2, "Double strike, trample"]}
    board: [{r: Ram}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [r], block: {b: r}}]
    expect: {players: {B: {life: 18}}}
  `,
);

example(
  'trample must assign lethal damage first (702.19b)',
  `
    board: [{d: Colossal Dreadmaw}, {g: Hill Giant, controller: B}]
    steps: [{attack: [d], block: {g: d}, assign: {g: 2, B: 4}}]
    expect: {status: illegal, rules: [702.19b]}
  `,
);

example(
  'the engine does not divide trample damage for a player',
  `
    board: [{d: Colossal Dreadmaw}, {g: Hill Giant, controller: B}]
    steps: [{attack: [d], block: {g: d}}]
    expect: {status: needs-choice, choice: {by: A}}
  `,
);

example(
  'a creature stays blocked when its blocker leaves (509.1h)',
  `
    board: [{w: Craw Wurm}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [w], block: {b: w}, hold: true}, {leave: b}, {combat: true}]
    expect: {players: {B: {life: 20}}}
  `,
);

example(
  'only flying or reach blocks a flyer (702.9)',
  `
    board: [{a: Air Elemental}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [a], block: {b: a}}]
    expect: {status: illegal, rules: ["702.9"]}
  `,
);

example(
  'menace needs two blockers (702.111)',
  `
    cards: {Thug: [Creature, 2/2, Menace]}
    board: [{t: Thug}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [t], block: {b: t}}]
    expect: {status: illegal}
  `,
);

example(
  'landwalk sees a land type that an effect gave',
  `
    board:
      - {k: Goblin King}
      - {p: Goblin Piker}
      - {m: Blood Moon}
      - {t: Tundra, controller: B}
      - {b: Grizzly Bears, controller: B}
    steps: [{attack: [p], block: {b: p}}]
    expect: {status: illegal}
  `,
);

example(
  'blocks must meet as many requirements as they can (509.1c)',
  `
    cards: {Bait: [Creature, 1/1, All creatures able to block this creature do so.]}
    board: [{x: Bait}, {g: Hill Giant}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [x, g], block: {b: g}}]
    expect: {status: illegal, rules: [509.1c]}
  `,
);

example(
  'a creature that must attack need not pay to (508.1d)',
  `
    cards:
      Zealot: [Creature, 2/1, This creature attacks each combat if able.]
      Toll: [Enchantment, "Nonblue creatures can't attack you unless their controller pays {2} for each of those creatures."]
    board: [{z: Zealot}, {t: Toll, controller: B}]
    steps: [{attack: []}, {kill: [t]}, {attack: []}]
    expect: {status: illegal, step: 3}
  `,
);

example(
  'a planeswalker can be attacked',
  `
    cards: {Sage: [Planeswalker, "+1: You gain 1 life."]}
    board: [{g: Hill Giant}, {s: Sage, controller: B, counters: {loyalty: 4}}]
    steps: [{attack: [g], at: {g: s}}]
    expect: {objects: {s: {counters: {loyalty: 1}}}, players: {B: {life: 20}}}
  `,
);

example(
  'a crewed Vehicle attacks (702.122)',
  `
    cards: {Cart: [Artifact Vehicle, 4/4, Crew 2]}
    board: [{c: Cart}, {b: Grizzly Bears}]
    steps: [{activate: c}, {attack: [c]}]
    expect: {objects: {b: {tapped: true}}, players: {B: {life: 16}}}
  `,
);

example(
  'a change of control removes a creature from combat (506.4)',
  `
    board: [{g: Hill Giant, combat: attacker}]
    steps: [{effect: Gain control of target creature., by: B, targets: [g]}, {combat: true}]
    expect: {players: {B: {life: 20}}, rules: ["506.4"]}
  `,
);

example(
  'blockers can be limited in number (509.1b)',
  `
    cards: {Test: [Creature, 3/3, Test can't be blocked by more than one creature.]}
    board: [{t: Test}, {a: Ornithopter, controller: B}, {b: Ornithopter, controller: B}]
    steps: [{attack: [t], block: {a: t, b: t}}]
    expect: {status: illegal}
  `,
);

example(
  'the one attacker allowed must be the one that has to attack (508.1d)',
  `
    cards:
      Test: [Creature, 3/3, Test attacks each combat if able.]
      Gate: [Artifact, No more than one creature can attack each combat.]
    board: [{t: Test}, {b: Grizzly Bears}, {g: Gate, controller: B}]
    steps: [{attack: [b]}]
    expect: {status: illegal, rules: [508.1d]}
  `,
);

example(
  "a creature that must attack but can't alone needs its companion (508.1d)",
  `
    cards: {Test: [Creature, 3/3, Test attacks each combat if able., Test can't attack alone.]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{attack: []}]
    expect: {status: illegal}
  `,
);

example(
  'a blocked creature without trample cannot reach the player (510.1c)',
  `
    board: [{w: Craw Wurm}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [w], block: {b: w}, assign: {b: 2, B: 4}}]
    expect: {status: illegal}
  `,
);

example(
  'a creature that enters attacking may attack a planeswalker (508.4)',
  `
    cards: {Test: [Creature, 2/2, Mobilize 1], Sage: [Planeswalker, "3"]}
    board: [{t: Test}, {s: Sage, controller: B}]
    steps: [{attack: [t], choose: {pick: [s]}}]
    expect: {players: {B: {life: 18}}, objects: {s: {counters: {loyalty: 2}}}}
  `,
);

example(
  'a creature that is removed from combat deals no damage (506.4)',
  `
    board: [{w: Craw Wurm}]
    steps:
      - {attack: [w], hold: true}
      - {effect: Remove target attacking creature from combat., by: B, targets: [w]}
      - {combat: true}
    expect: {players: {B: {life: 20}}}
  `,
);

example(
  'an effect can add a combat',
  `
    phase: main
    board: [{s: Serra Angel}]
    steps:
      - {attack: [s]}
      - {effect: "After this main phase, there is an additional combat phase followed by an additional main phase."}
      - {attack: [s]}
    expect: {players: {B: {life: 12}}}
  `,
);

example(
  'an effect until end of combat is over by the second main phase (511.2)',
  `
    cards: {Test: [Creature, 2/2, "Whenever Test attacks, it gets +3/+0 until end of combat."]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {players: {B: {life: 15}}, objects: {t: {power: 2}}}
  `,
);

example(
  'a skipped combat allows no attack (614.10)',
  `
    board: [{b: Grizzly Bears}]
    steps: [{effect: Target player skips their next combat phase., targets: [A]}, {attack: [b]}]
    expect: {status: illegal}
  `,
);

example(
  'any opponent can be attacked (802.2)',
  `
    players: [A, B, C]
    board: [{b: Grizzly Bears}, {g: Hill Giant}]
    steps: [{attack: [b, g], at: {b: C}}]
    expect: {players: {B: {life: 17}, C: {life: 18}}}
  `,
);

example(
  'only the player whom a creature attacks can block it (802.4a)',
  `
    players: [A, B, C]
    board: [{b: Grizzly Bears}, {g: Hill Giant, controller: B}]
    steps: [{attack: [b], at: {b: C}, block: {g: b}}]
    expect: {status: illegal}
  `,
);

example(
  'on a partial board, whom a creature attacks is a question',
  `
    partial: true
    players: [A, B, C]
    board: [{b: Grizzly Bears}]
    steps: [{attack: [b]}]
    expect: {status: needs-choice, choice: {by: A}}
  `,
);

example(
  'on a partial board, a block shows whom a creature attacks',
  `
    partial: true
    players: [A, B, C]
    board: [{b: Grizzly Bears}, {g: Hill Giant, controller: C}]
    steps: [{attack: [b], block: {g: b}}]
    expect: {objects: {b: {zone: graveyard}}}
  `,
);

example(
  'a creature that is cast once attackers are declared can block',
  `
    cards: {Lurker: [Creature, 3/3, Flash]}
    board: [{b: Grizzly Bears}]
    steps: [{attack: [b], hold: attackers}, {play: Lurker, by: B, as: l}, {combat: true, block: {l: b}}]
    expect: {objects: {b: {zone: graveyard}, l: {damage: 2}}}
  `,
);

example(
  'a spell can come between first-strike damage and the rest',
  `
    board: [{k: White Knight}, {g: Hill Giant, controller: B}]
    steps: [{attack: [k], block: {g: k}, hold: first strike}, {play: Lightning Bolt, targets: [g]}, {combat: true}]
    expect: {objects: {k: {zone: battlefield, damage: 0}, g: {zone: graveyard}}}
  `,
);

example(
  'a combat under way rules out a sorcery, with no phase given',
  `
    board: [{b: Grizzly Bears}]
    steps: [{attack: [b], hold: true}, {play: Wrath of God}]
    expect: {status: illegal, step: 2}
  `,
);

example(
  'blockers are declared once',
  `
    board: [{b: Grizzly Bears}, {g: Hill Giant, controller: B}]
    steps: [{attack: [b], hold: true}, {combat: true, block: {g: b}}]
    expect: {status: illegal, step: 2}
  `,
);

example(
  'a restriction is checked before the creature attacks (508.1c)',
  `
    cards: {Test: [Enchantment, Attacking creatures get +2/+0., Creatures with power 3 or greater can't attack.]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{attack: [b]}]
    expect: {players: {B: {life: 16}}}
  `,
);
