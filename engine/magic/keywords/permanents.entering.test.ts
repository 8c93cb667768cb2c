import { example } from '../testing';

example(
  'hideaway exiles one card face down, and the rest go to the bottom (702.75a)',
  `
  cards: {Cellar: [Enchantment, Hideaway 2]}
  board: [{forest: Forest, zone: library}, {giant: Hill Giant, zone: library}, {island: Island, zone: library}]
  steps: [{play: Cellar, choose: {pick: [giant]}}, {effect: Draw a card.}]
  expect: {objects: {giant: {zone: exile, faceDown: true}, forest: {zone: library}, island: {zone: hand}}}`,
);

example(
  'amplify counts the revealed cards that share a creature type (702.38a)',
  `
  cards: {Elder: [Creature — Bear, 1/1, Amplify 2]}
  board: [{one: Grizzly Bears, zone: hand}, {two: Woodland Changeling, zone: hand}, {giant: Hill Giant, zone: hand}]
  steps: [{play: Elder, as: elder, choose: {pick: [one, two, giant]}}]
  expect: {objects: {elder: {counters: {+1/+1: 4}}}}`,
);

example(
  'an opponent who pays tribute gives counters and stops the trigger (702.104)',
  `
  cards: {Tyrant: [Creature, 1/1, Tribute 3, "When Tyrant enters, if tribute wasn't paid, you gain 5 life."]}
  steps:
    - {play: Tyrant, as: paid, choose: {accept: [{source: Tyrant, by: B}]}}
    - {play: Tyrant, as: unpaid, choose: {decline: [{source: Tyrant, by: B}]}}
  expect: {objects: {paid: {power: 4}, unpaid: {power: 1}}, players: {A: {life: 25}}}`,
);

example(
  'a champion exiles another creature of the sort until it leaves (702.72a)',
  `
  cards: {Chief: [Creature — Bear, 5/5, Champion a Bear]}
  board: [{bears: Grizzly Bears, tapped: true}]
  steps: [{play: Chief, as: chief, choose: {accept: [Chief]}}, {leave: chief}]
  expect: {objects: {chief: {zone: hand}, bears: {zone: battlefield, tapped: false}}}`,
);

example(
  'a champion with nothing to exile is sacrificed (702.72a)',
  `
  cards: {Chief: [Creature — Bear, 5/5, Champion a Bear]}
  board: [{giant: Hill Giant}]
  steps: [{play: Chief, as: chief}]
  expect: {objects: {chief: {zone: graveyard}, giant: {zone: battlefield}}}`,
);

example(
  'partner with lets the target player find the partner (702.124j)',
  `
  cards: {Castor: [Legendary Creature, 1/1, Partner with Pollux], Pollux: [Legendary Creature, 1/1, Partner with Castor]}
  board: [{pollux: Pollux, zone: library, controller: B}]
  steps: [{play: Castor, choose: {pick: [B, pollux], accept: [Castor]}}]
  expect: {objects: {pollux: {zone: hand}}}`,
);

example(
  'read ahead skips the chapters before the one that is chosen (702.155)',
  `
  cards: {Tale: [Enchantment — Saga, Read ahead, I — You gain 1 life., II — You gain 2 life., III — You gain 4 life.]}
  steps: [{play: Tale, as: tale, choose: {name: ['2']}}]
  expect: {objects: {tale: {counters: {lore: 2}}}, players: {A: {life: 22}}}`,
);

example(
  'compleated takes two loyalty for a symbol that life paid for (702.150a)',
  `
  cards: {Convert: {type: Planeswalker, cost: '{G}{G/P}', loyalty: 5, text: Compleated}}
  board: [{forest: Forest}]
  steps: [{play: Convert, as: walker, pay: [forest]}]
  expect: {objects: {walker: {counters: {loyalty: 3}}}, players: {A: {life: 18}}}`,
);

example(
  'devour may name what it eats (702.82c)',
  `
  cards: {Rust: [Creature, 1/1, Devour artifact 2]}
  board: [{ring: Sol Ring}, {bears: Grizzly Bears}]
  steps: [{play: Rust, as: rust, choose: {accept: [Rust], pick: [ring, bears]}}]
  expect: {objects: {rust: {power: 3}, bears: {zone: battlefield}}}`,
);

example(
  'a champion that has left before its first trigger resolves exiles for good (702.72a)',
  `
  cards: {Chief: [Creature — Bear, 5/5, Champion a Bear]}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Chief, as: chief, hold: true}, {resolve: 1}, {play: Murder, by: B, targets: [chief], choose: {accept: [chief]}}]
  expect: {objects: {bears: {zone: exile}}}`,
);

example(
  'a hidden card is the one that the other ability plays (702.75a, 607.2a)',
  `
  cards: {Cellar: [Artifact, Hideaway 1, '{T}: You may play the exiled card without paying its mana cost.']}
  board: [{giant: Hill Giant, zone: library}]
  steps: [{play: Cellar, as: cellar}, {activate: cellar, choose: {accept: [cellar]}}]
  expect: {objects: {giant: {zone: battlefield, faceDown: false, power: 3}}}`,
);

example(
  'bloodthirst X counts the damage that opponents were dealt (702.54b)',
  `
  cards: {Leech: [Creature, 1/1, Bloodthirst X]}
  steps: [{play: Shock, targets: [B]}, {play: Lightning Bolt, targets: [B]}, {play: Shock, targets: [A]}, {play: Leech, as: leech}]
  expect: {objects: {leech: {power: 6}}}`,
);

example(
  'counters that are doubled take a Saga with read ahead past its chosen chapter (702.155a)',
  `
  cards: {Tale: [Enchantment — Saga, Read ahead, I — You gain 1 life., II — You gain 2 life., III — You gain 4 life.]}
  board: [{season: Doubling Season}]
  steps: [{play: Tale, as: tale, choose: {name: ['1']}}]
  expect: {objects: {tale: {counters: {lore: 2}}}, players: {A: {life: 22}}}`,
);

example(
  'living weapon brings its bearer',
  `
    cards: {Test: [Artifact Equipment, Living weapon, Equipped creature gets +2/+2.]}
    steps: [{play: Test}]
    expect: {count: [{where: {token: true, zone: battlefield, power: 2}, is: 1}]}
  `,
);

example(
  'riot offers a counter or haste',
  `
    cards: {Test: [Creature, 1/1, Riot]}
    steps: [{play: Test, as: t, choose: {decline: [t]}}]
    expect: {objects: {t: {keywords: [Riot, Haste]}}}
  `,
);

example(
  'sunburst asks how many colours were spent (702.44)',
  `
    cards: {Test: [Artifact Creature, 0/0, Sunburst]}
    steps: [{play: Test, as: t, choose: {name: ["2"]}}]
    expect: {objects: {t: {power: 2}}}
  `,
);

example(
  'an unleashed creature has a counter (702.98)',
  `
    cards: {Test: [Creature, 2/2, Unleash]}
    steps: [{play: Test, as: t, choose: {accept: [t]}}]
    expect: {objects: {t: {power: 3}}}
  `,
);

example(
  'Equipment can bring a Rebel or a Hero to carry it (702.163, 702.182)',
  `
    cards: {Pike: [Artifact Equipment, For Mirrodin!], Cap: [Artifact Equipment, Job select]}
    steps: [{play: Pike, as: p}, {play: Cap, as: c}]
    expect: {objects: {p: {attachedTo: rebel}, c: {attachedTo: hero}}}
  `,
);

example(
  'bloodthirst needs a hurt opponent (702.54)',
  `
    cards: {Test: [Creature, 2/2, Bloodthirst 2]}
    steps: [{play: Test, as: t}, {damage: 1, to: B}, {play: Test, as: u}]
    expect: {objects: {t: {power: 2}, u: {power: 4}}}
  `,
);

example(
  'fabricate makes Servos unless it takes counters (702.123)',
  `
    cards: {Test: [Creature, 2/2, Fabricate 2]}
    steps: [{play: Test, choose: {decline: [Test]}}]
    expect: {count: [{where: {subtypes: [Servo]}, is: 2}]}
  `,
);

example(
  'riot gives haste where counters are ruled out (702.136, 614.17b)',
  `
    cards: {Test: [Creature, 1/1, Riot], Hush: [Enchantment, Counters can't be put on creatures.]}
    board: [{h: Hush}]
    steps: [{play: Test, as: t}]
    expect: {objects: {t: {keywords: [Riot, Haste]}}}
  `,
);

example(
  'ravenous grows by X, and draws from five (702.156a)',
  `
  cards: {Glutton: {type: Creature, cost: '{X}{G}', power: 0, toughness: 0, text: Ravenous}}
  steps: [{play: Glutton, x: 5}]
  expect: {objects: {glutton: {power: 5}}, players: {A: {hand: 1}}}`,
);

example(
  'backup lends only the abilities that are printed below it (702.165a)',
  `
  cards: {Second: [Creature, 1/1, Flash, Backup 2, Trample]}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Second, targets: [bears]}]
  expect: {objects: {bears: {power: 4, keywords: [Trample]}}}`,
);
