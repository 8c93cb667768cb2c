import { example } from '../testing';

example(
  'what blocks one of a band blocks them all (702.22h)',
  `
  cards: {Squire: [Creature, 1/1, Banding]}
  board: [{squire: Squire}, {angel: Serra Angel}, {giant: Hill Giant, controller: B}]
  steps: [{attack: [squire, angel], block: {giant: squire}, assign: {angel: 3}, choose: {pick: [angel]}}]
  expect: {objects: {squire: {zone: battlefield}, angel: {damage: 3}, giant: {zone: graveyard}}, players: {B: {life: 20}}}`,
);

example(
  "a blocker with banding has its controller assign the attacker's damage (702.22j)",
  `
  cards: {Squire: [Creature, 1/1, Banding]}
  board: [{giant: Hill Giant}, {squire: Squire, controller: B}, {turtle: Horned Turtle, controller: B}]
  steps: [{attack: [giant], block: {squire: giant, turtle: giant}}]
  expect: {status: needs-choice, choice: {by: B}}`,
);

example(
  'a whole band is blocked when an effect blocks one of it (702.22i)',
  `
  cards: {Squire: [Creature, 1/1, Banding]}
  board: [{squire: Squire}, {giant: Hill Giant}]
  steps: [{attack: [squire, giant], hold: true, choose: {pick: [giant]}}, {effect: Target attacking creature becomes blocked., by: B, targets: [squire]}, {combat: true}]
  expect: {players: {B: {life: 20}}}`,
);
