import { example } from '../testing';

example(
  'an enlisted creature is tapped, and lends its power (702.154a)',
  `
  cards: {Captain: [Creature, 1/1, Enlist]}
  board: [{captain: Captain}, {giant: Hill Giant}]
  steps: [{attack: [captain], choose: {pick: [giant]}}]
  expect: {objects: {giant: {tapped: true}}, players: {B: {life: 16}}}`,
);

example(
  'a creature that came this turn cannot be enlisted (702.154a)',
  `
  cards: {Captain: [Creature, 1/1, Enlist]}
  board: [{captain: Captain}, {giant: Hill Giant, enteredThisTurn: true}]
  steps: [{attack: [captain], choose: {pick: [giant]}}]
  expect: {objects: {giant: {tapped: false}}, players: {B: {life: 19}}}`,
);

example(
  'a creature that is exerted as it attacks misses its next untap step (701.43)',
  `
  cards: {Runner: [Creature, 1/1, 'You may exert Runner as it attacks. When you do, you gain 4 life.']}
  board: [{runner: Runner}]
  steps: [{attack: [runner], choose: {accept: [runner]}}, {endTurn: true}, {endTurn: true}]
  expect: {objects: {runner: {tapped: true}}, players: {A: {life: 24}}}`,
);

example(
  'each instance of enlist triggers only for the creature that it tapped (702.154d)',
  `
  cards: {Captain: [Creature, 1/1, Enlist, Enlist]}
  board: [{captain: Captain}, {giant: Hill Giant}, {bears: Grizzly Bears}]
  steps: [{attack: [captain], choose: {pick: [giant, bears], order: [captain]}}]
  expect: {players: {B: {life: 14}}}`,
);

example(
  'exerting a creature for another ability does not trigger what goes with exerting it to attack (701.43d)',
  `
  cards: {Runner: [Creature, 1/1, 'You may exert Runner as it attacks. When you do, you gain 4 life.', '{1}, Exert Runner: You gain 1 life.']}
  board: [{runner: Runner}]
  steps: [{activate: runner}]
  expect: {players: {A: {life: 21}}}`,
);

example(
  'a sacrifice to attack is made, and without it there is no attack (508.1h)',
  `
  cards: {Hulk: [Creature — Beast, 5/5, Hulk can't attack unless you sacrifice a land.]}
  board: [{hulk: Hulk}, {forest: Forest}]
  steps: [{attack: [hulk]}, {endTurn: true}, {endTurn: true}, {attack: [hulk]}]
  expect: {status: illegal, step: 4, objects: {forest: {zone: graveyard}}, players: {B: {life: 15}}}`,
);

example(
  "a cost to attack can count the attacker's own counters",
  `
  cards: {Hulk: [Creature — Beast, 5/5, 'Hulk can''t attack unless you pay {2} for each oil counter on it.']}
  board: [{hulk: Hulk, counters: {oil: 2}}]
  steps: [{attack: [hulk]}]
  expect: {log: [{text: 'A pays {4} for Hulk.'}]}`,
);
