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
