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
