import { example } from '../testing';

example(
  'learning without a discard takes a Lesson from outside the game (701.48a)',
  `
  cards: {Study: [Sorcery, Learn.]}
  steps: [{play: Study, choose: {accept: [Study]}}]
  expect: {players: {A: {hand: 1, deck: 30}}}`,
);

example(
  'a discovered card that is not cast goes to hand (701.57a)',
  `
  cards: {Dig: [Sorcery, Discover 2.]}
  board: [{giant: Hill Giant, zone: library}, {bears: Grizzly Bears, zone: library}]
  steps: [{play: Dig, choose: {decline: [Dig]}}]
  expect: {objects: {bears: {zone: hand}, giant: {zone: library}}}`,
);

example(
  'manifest dread keeps one of two face down (701.62a)',
  `
  board: [{giant: Hill Giant, zone: library}, {forest: Forest, zone: library}]
  steps: [{effect: Manifest dread., choose: {pick: [forest]}}]
  expect: {objects: {forest: {zone: battlefield, power: 2}, giant: {zone: graveyard}}}`,
);

example(
  'evidence cannot be collected from too little (701.59b)',
  `
  cards: {Sleuth: [Creature, 1/1, 'Collect evidence 5: You gain 3 life.']}
  board: [{sleuth: Sleuth}, {giant: Hill Giant, zone: graveyard}]
  steps: [{activate: sleuth}]
  expect: {status: illegal}`,
);

example(
  'evidence is as many cards as reach the total (701.59a)',
  `
  cards: {Sleuth: [Creature, 1/1, 'Collect evidence 5: You gain 3 life.']}
  board: [{sleuth: Sleuth}, {giant: Hill Giant, zone: graveyard}, {bears: Grizzly Bears, zone: graveyard}]
  steps: [{activate: sleuth}]
  expect: {objects: {giant: {zone: exile}, bears: {zone: exile}}, players: {A: {life: 23}}}`,
);

example(
  'an airbent card can be cast for {2} (701.65a)',
  `
  board: [{giant: Hill Giant}]
  steps: [{effect: Airbend target creature., targets: [giant]}]
  ask: [{cost: {play: giant}}]
  expect: {replies: [{value: '{2}'}]}`,
);

example(
  'a card that becomes plotted waits for a later turn (702.170d)',
  `
  board: [{giant: Hill Giant}]
  steps: [{effect: Exile target creature. It becomes plotted., targets: [giant]}, {endTurn: true}, {endTurn: true}]
  ask: [{cost: {play: giant}}]
  expect: {replies: [{value: '{0}'}]}`,
);

example(
  "fateseal may put an opponent's top card on the bottom (701.29a)",
  `
  board: [{forest: Forest, zone: library, controller: B}, {island: Island, zone: library, controller: B}]
  steps: [{effect: Fateseal 2., choose: {pick: [forest]}}, {effect: Draw a card., by: B}]
  expect: {objects: {forest: {zone: library}, island: {zone: hand}}}`,
);

example(
  'a permanent or a card in hand can be beheld, and stays where it is (701.4a)',
  `
  cards: {Awe: [Sorcery, 'As an additional cost to cast this spell, behold a Bear.', You gain 2 life.]}
  board: [{bears: Grizzly Bears, zone: hand}]
  steps: [{play: Awe}]
  ask: [{may: {play: Awe, by: B}}]
  expect: {objects: {bears: {zone: hand}}, players: {A: {life: 22}}, replies: [{value: false}]}`,
);

example(
  'foraging with no Food takes three cards from the graveyard (701.61a)',
  `
  cards: {Vole: [Creature, 1/1, 'Forage: You gain 2 life.', 'Whenever you forage, draw a card.']}
  board: [{vole: Vole}, {a: Forest, zone: graveyard}, {b: Forest, zone: graveyard}, {c: Forest, zone: graveyard}]
  steps: [{activate: vole}]
  ask: [{may: {activate: vole}}]
  expect: {count: [{where: {zone: exile}, is: 3}], players: {A: {life: 22, hand: 1}}, replies: [{value: false}]}`,
);

example(
  'time travel adds or removes a time counter on each one chosen (701.56a)',
  `
  board: [{bears: Grizzly Bears, counters: {time: 2}}, {end: Living End, zone: exile, counters: {time: 3}}]
  steps: [{effect: Time travel., choose: {pick: [bears, end], mode: [1, 2]}}]
  expect: {objects: {bears: {counters: {time: 3}}, end: {counters: {time: 2}}}}`,
);

example(
  'a cloaked card is a 2/2 with ward (701.58a)',
  `
  board: [{giant: Hill Giant, zone: library}]
  steps: [{effect: Cloak the top card of your library.}, {play: Shock, by: B, targets: [giant], choose: {decline: [giant]}}]
  expect: {objects: {giant: {zone: battlefield, faceDown: true, power: 2, damage: 0}}}`,
);

example(
  'an Incubator transforms into a 0/0 with its counters (701.53)',
  `
  steps: [{effect: Incubate 2.}, {activate: incubator}]
  expect: {objects: {incubator: {types: [Artifact, Creature], subtypes: [Phyrexian], power: 2}}}`,
);

example(
  'conniving several times over counts the nonland cards discarded (701.50)',
  `
  board: [{bears: Grizzly Bears}, {a: Shock, zone: library}, {b: Forest, zone: library}, {c: Murder, zone: library}]
  steps: [{effect: Target creature connives 3., targets: [bears]}]
  expect: {objects: {bears: {power: 4}}, players: {A: {hand: 0}}}`,
);

example(
  'a harnessed permanent has its last ability (701.64)',
  `
  cards: {Gem: [Artifact, '{T}: Harness Gem.', '∞ — Creatures you control get +2/+0.']}
  board: [{gem: Gem}, {other: Gem}, {bears: Grizzly Bears}]
  steps: [{activate: gem}]
  expect: {objects: {bears: {power: 4}}}`,
);

example(
  'waterbending taps artifacts and creatures for generic mana (701.67a)',
  `
  cards: {Well: [Enchantment, 'Waterbend {2}: You gain 3 life.']}
  board: [{well: Well}, {bears: Grizzly Bears}, {forest: Forest}]
  steps: [{activate: well, pay: [forest], choose: {accept: [well], pick: [bears]}}]
  expect: {objects: {bears: {tapped: true}}, players: {A: {life: 23}}}`,
);

example(
  'a cloaked creature card is turned up for its mana cost, and loses ward (701.58b)',
  `
  board: [{giant: Hill Giant, zone: library}]
  steps: [{effect: Cloak the top card of your library.}, {activate: giant}]
  expect: {objects: {giant: {faceDown: false, power: 3, keywords: []}}}`,
);

example(
  'an ability can wait for a creature to evolve (702.100b)',
  `
  cards: {Newt: [Creature, 0/1, Evolve, 'Whenever Newt evolves, you gain 3 life.']}
  board: [{newt: Newt}]
  steps: [{play: Hill Giant}]
  expect: {players: {A: {life: 23}}}`,
);

example(
  'an ability can wait for a creature to train (702.149c)',
  `
  cards: {Cadet: [Creature, 1/1, Training, 'Whenever Cadet trains, you gain 3 life.']}
  board: [{cadet: Cadet}, {giant: Hill Giant}]
  steps: [{attack: [cadet, giant]}]
  expect: {players: {A: {life: 23}}}`,
);

example(
  'monstrosity happens once',
  `
    cards: {Test: [Creature, 1/1, "{1}: Monstrosity 2."]}
    board: [{t: Test}]
    steps: [{activate: t}, {activate: t}]
    expect: {objects: {t: {power: 3}}}
  `,
);

example(
  'amass makes an Army, then grows it',
  `
    cards: {Test: [Instant, Amass Orcs 2.]}
    steps: [{play: Test}, {play: Test}]
    expect: {count: [{where: {token: true, power: 4, subtypes: [Orc, Army]}, is: 1}]}
  `,
);

example(
  'exploring a nonland card gives a counter',
  `
    cards: {Test: [Creature, 1/1, "When this creature enters, it explores."]}
    board: [{top: Shock, zone: library}]
    steps: [{play: Test, as: t, choose: {accept: [t]}}]
    expect: {objects: {t: {power: 2}, top: {zone: graveyard}}}
  `,
);

example(
  'a creature that a thief exerts untaps for its owner (701.43a)',
  `
    cards: {Test: [Creature, 2/2, "{T}, Exert Test: You gain 1 life."]}
    board: [{t: Test, controller: B}]
    steps: [{play: Act of Treason, targets: [t]}, {activate: t}, {endTurn: true}]
    expect: {objects: {t: {tapped: false}}}
  `,
);

example(
  'an exerted creature misses an untap step (701.43a)',
  `
    cards: {Test: [Creature, 2/2, "{T}, Exert Test: You gain 1 life."]}
    board: [{t: Test}]
    steps: [{activate: t}, {endTurn: true}, {endTurn: true}]
    expect: {objects: {t: {tapped: true}}}
  `,
);

example(
  'recruit makes a Soldier only for a nonland discard (701.70)',
  `
    board: [{bears: Grizzly Bears, zone: library}, {forest: Forest, zone: library}]
    steps: [{effect: Recruit.}, {effect: Recruit.}]
    expect: {objects: {forest: {zone: graveyard}}, count: [{where: {token: true}, is: 1}]}
  `,
);

example(
  'a suspected creature has menace and cannot block (701.60c)',
  `
  board: [{bears: Grizzly Bears}, {giant: Hill Giant, controller: B}]
  steps: [{effect: Suspect target creature., targets: [giant]}, {attack: [bears], block: {giant: bears}}]
  expect: {status: illegal, objects: {giant: {keywords: [Menace]}}}`,
);
