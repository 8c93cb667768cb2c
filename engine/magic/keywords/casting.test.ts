import { example } from '../testing';

example(
  'kicker is asked about',
  `
    cards: {Test: [Instant, "Kicker {1}", "You gain 1 life. If this spell was kicked, you gain 4 life instead."]}
    steps: [{play: Test}]
    expect: {status: needs-choice}
  `,
);

example(
  'a kicked spell does more',
  `
    cards: {Test: [Instant, "Kicker {1}", "You gain 1 life. If this spell was kicked, you gain 4 life instead."]}
    steps: [{play: Test, choose: {accept: [Test]}}]
    expect: {players: {A: {life: 24}}}
  `,
);

example(
  'flashback exiles the card, even when it is countered',
  `
    cards: {Test: [Instant, You gain 1 life., "Flashback {1}"]}
    board: [{t: Test, zone: graveyard}]
    steps: [{play: t, hold: true}, {play: Counterspell, by: B, targets: [t]}]
    expect: {objects: {t: {zone: exile}}}
  `,
);

example(
  'granted flashback goes with the card onto the stack',
  `
    cards: {Test: [Instant, You gain 1 life.]}
    board: [{t: Test, zone: graveyard}]
    steps:
      - {effect: Target instant card in your graveyard gains flashback until end of turn. The flashback cost is equal to that card's mana cost., targets: [t]}
      - {play: t}
    expect: {objects: {t: {zone: exile}}, players: {A: {life: 21}}}
  `,
);

example(
  'a card in the graveyard cannot simply be cast',
  `
    cards: {Test: [Instant, You gain 1 life.]}
    board: [{t: Test, zone: graveyard}]
    steps: [{play: t}]
    expect: {status: illegal, rules: ["601.3"]}
  `,
);

example(
  'buyback returns the card',
  `
    cards: {Test: [Instant, "Buyback {3}", You gain 1 life.]}
    steps: [{play: Test, as: t, using: buyback}]
    expect: {objects: {t: {zone: hand}}}
  `,
);

example(
  'an evoked creature is sacrificed',
  `
    cards: {Test: [Creature, 2/2, "Evoke {1}"]}
    steps: [{play: Test, as: t, using: evoke}]
    expect: {objects: {t: {zone: graveyard}}}
  `,
);

example(
  'a dashed creature has haste and goes back',
  `
    cards: {Test: [Creature, 2/2, "Dash {1}"]}
    steps: [{play: Test, as: t, using: dash}, {attack: [t]}, {endTurn: true}]
    expect: {objects: {t: {zone: hand}}, players: {B: {life: 18}}}
  `,
);

example(
  'overload turns a target into each',
  `
    cards: {Test: [Instant, Tap target creature., "Overload {4}"]}
    board: [{a: Archetype of Endurance, controller: B}, {b: Grizzly Bears}]
    steps: [{play: Test, using: overload}]
    expect: {objects: {a: {tapped: true}, b: {tapped: true}}}
  `,
);

example(
  'a bestowed Aura becomes a creature when its bearer dies',
  `
    cards: {Test: [Enchantment Creature, 1/1, "Bestow {3}", Enchanted creature gets +1/+1.]}
    board: [{b: Grizzly Bears}]
    steps: [{play: Test, as: t, targets: [b]}, {attack: [b]}, {kill: [b]}]
    expect: {objects: {t: {zone: battlefield, power: 1}}, players: {B: {life: 17}}}
  `,
);

example(
  'a megamorph is cast face down and turns up with a counter',
  `
    cards: {Test: [Creature, 4/4, "Megamorph {1}"]}
    steps: [{play: Test, as: t, using: megamorph}, {activate: t}]
    expect: {objects: {t: {power: 5}}}
  `,
);

example(
  'storm copies for each earlier spell',
  `
    cards: {Test: [Sorcery, You gain 1 life., Storm]}
    steps: [{play: Divination}, {play: Fog, by: B}, {play: Test}]
    expect: {players: {A: {life: 23}}}
  `,
);

example(
  'convoke taps the chosen creatures',
  `
    cards: {Test: [Instant, Convoke, You gain 1 life.]}
    board: [{b: Grizzly Bears}]
    steps: [{play: Test, using: convoke, choose: {pick: [b]}}]
    expect: {objects: {b: {tapped: true}}}
  `,
);

example(
  'cycling draws, and sets off its trigger',
  `
    cards: {Test: [Creature, 1/1, "Cycling {2}", "When you cycle this card, you gain 2 life."]}
    board: [{t: Test, zone: hand}]
    steps: [{activate: t}]
    expect: {objects: {t: {zone: graveyard}}, players: {A: {hand: 1, life: 22}}}
  `,
);

example(
  'madness casts a discarded card',
  `
    cards: {Test: [Creature, 1/1, "Madness {1}"]}
    board: [{t: Test, zone: hand}]
    steps: [{effect: Discard a card., choose: {accept: [t]}}]
    expect: {objects: {t: {zone: battlefield}}}
  `,
);

example(
  'rebound casts the spell again',
  `
    cards: {Test: [Instant, You gain 1 life., Rebound]}
    steps: [{play: Test, as: t}, {endTurn: true}, {endTurn: true, choose: {accept: [t]}}]
    expect: {objects: {t: {zone: graveyard}}, players: {A: {life: 22}}}
  `,
);

example(
  'suspend casts the card with haste',
  `
    cards: {Test: [Creature, 2/2, "Suspend 1—{1}"]}
    board: [{t: Test, zone: hand}]
    steps: [{activate: t}, {endTurn: true}, {endTurn: true, choose: {accept: [t]}}]
    expect: {objects: {t: {zone: battlefield, keywords: {has: [Haste]}}}}
  `,
);

example(
  'a foretold card waits for a later turn',
  `
    cards: {Test: [Instant, You gain 1 life., "Foretell {1}"]}
    board: [{t: Test, zone: hand}]
    steps: [{activate: t}, {play: t}]
    expect: {status: illegal, step: 2}
  `,
);

example(
  'an unearthed creature is exiled if it would leave',
  `
    cards: {Test: [Creature, 2/2, "Unearth {1}"]}
    board: [{t: Test, zone: graveyard}]
    steps: [{activate: t}, {play: Unsummon, targets: [t]}]
    expect: {objects: {t: {zone: exile}}}
  `,
);

example(
  'eternalize makes a black 4/4 Zombie copy',
  `
    cards: {Test: [Creature Cat, 1/1, "Eternalize {1}"]}
    board: [{t: Test, zone: graveyard}]
    steps: [{activate: t}]
    expect: {count: [{where: {token: true, power: 4, colors: [black], subtypes: [Cat, Zombie]}, is: 1}]}
  `,
);

example(
  'dredge replaces a draw',
  `
    cards: {Test: [Creature, 1/1, Dredge 3]}
    board: [{t: Test, zone: graveyard}]
    steps: [{effect: Draw a card., choose: {accept: [t]}}]
    expect: {objects: {t: {zone: hand}}, players: {A: {deck: 27}}}
  `,
);

example(
  'ninjutsu swaps an unblocked attacker',
  `
    cards: {Test: [Creature, 3/3, "Ninjutsu {1}"]}
    board: [{t: Test, zone: hand}, {b: Grizzly Bears}]
    steps: [{attack: [b], hold: true}, {activate: t}, {combat: true}]
    expect: {objects: {b: {zone: hand}}, players: {B: {life: 17}}}
  `,
);

example(
  'an offering takes its mana cost off the total, and allows instant timing (702.48)',
  `
  cards: {Patron: {type: Creature, cost: '{4}{R}{R}', power: 5, toughness: 5, text: Goblin offering}}
  turn: B
  phase: upkeep
  board: [{piker: Goblin Piker}, {a: Mountain}, {b: Forest}, {c: Forest}, {d: Forest}]
  steps: [{play: Patron, as: patron, by: A, using: offering, pay: [a, b, c, d]}]
  expect: {objects: {piker: {zone: graveyard}, patron: {zone: battlefield}}}`,
);

example(
  'gravestorm copies for each permanent that went to a graveyard this turn (702.69a)',
  `
  cards: {Dirge: [Sorcery, You gain 1 life., Gravestorm]}
  board: [{bears: Grizzly Bears}, {ring: Sol Ring, controller: B}]
  steps: [{kill: [bears, ring]}, {play: Dirge}]
  expect: {players: {A: {life: 23}}}`,
);

example(
  'demonstrate gives an opponent a copy too (702.144a)',
  `
  cards: {Lecture: [Sorcery, Demonstrate, You gain 2 life.]}
  steps: [{play: Lecture, choose: {accept: [Lecture]}}]
  expect: {players: {A: {life: 24}, B: {life: 22}}}`,
);

example(
  'ripple casts the revealed cards of the same name (702.60a)',
  `
  cards: {Echoes: [Sorcery, Ripple 2, You gain 2 life.]}
  board: [{twin: Echoes, zone: library}, {forest: Forest, zone: library}]
  steps: [{play: Echoes, as: first, choose: {accept: [first], decline: [twin], pick: [twin]}}, {effect: Draw a card.}]
  expect: {objects: {twin: {zone: graveyard}, forest: {zone: library}}, players: {A: {life: 24}}}`,
);

example(
  'epic copies the spell once each upkeep, and ends casting (702.50)',
  `
  cards: {Legacy: [Sorcery, You gain 2 life., Epic]}
  steps: [{play: Legacy}, {endTurn: true}, {endTurn: true}, {endTurn: true}, {endTurn: true}]
  ask: [{may: {play: Shock, by: A, targets: [B]}}]
  expect: {players: {A: {life: 26}}, replies: [{value: false}]}`,
);

example(
  'paradigm offers one copy each turn, however many have resolved (702.192a)',
  `
  cards: {Thesis: [Sorcery, You gain 2 life., Paradigm]}
  steps:
    - {play: Thesis, as: thesis}
    - {endTurn: true}
    - {endTurn: true, choose: {accept: [Thesis]}}
    - {endTurn: true}
    - {endTurn: true, choose: {accept: [Thesis]}}
  expect: {objects: {thesis: {zone: exile}}, players: {A: {life: 26}}}`,
);

example(
  'each of two kickers is paid or not by itself (702.33f)',
  `
  cards: {Mage: [Creature, 1/1, 'Kicker {G} and/or {U}', 'When Mage enters, if it was kicked with its {G} kicker, you gain 3 life.', 'When Mage enters, if it was kicked with its {U} kicker, draw a card.']}
  steps: [{play: Mage, as: mage, answers: [{source: mage, kind: may, occurrence: 1, values: ['yes']}, {source: mage, kind: may, occurrence: 2, values: ['no']}]}]
  expect: {players: {A: {life: 23, hand: 0}}}`,
);
