import { example } from '../testing';

example(
  'a spliced card adds its text and stays in the hand (702.47a)',
  `
  cards: {Breeze: [Instant — Arcane, You gain 1 life.], Spark: [Instant — Arcane, Spark deals 3 damage to any target., 'Splice onto Arcane {R}']}
  board: [{spark: Spark, zone: hand}]
  steps: [{play: Breeze, targets: [B], choose: {accept: [spark]}}]
  expect: {objects: {spark: {zone: hand}}, players: {A: {life: 21}, B: {life: 17}}}`,
);

example(
  'splicing adds its cost, and is only for a spell of the sort (702.47a)',
  `
  cards: {Breeze: [Instant — Arcane, You gain 1 life.], Sigh: [Instant — Arcane, Draw a card., 'Splice onto Arcane {U}']}
  board: [{sigh: Sigh, zone: hand}]
  ask: [{cost: {play: Breeze, using: splice}}, {cost: {play: Fog, choose: {accept: [sigh]}}}]
  expect: {replies: [{value: '{1}{U}{R}'}, {value: '{G}'}]}`,
);
