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

example(
  'a copy of a spell has the text that was spliced onto it (707.10)',
  `
  cards: {Breeze: [Instant — Arcane, You gain 1 life.], Sigh: [Instant — Arcane, Draw a card., 'Splice onto Arcane {U}']}
  board: [{sigh: Sigh, zone: hand}]
  steps: [{play: Breeze, as: breeze, using: splice, hold: true}, {instruction: Copy target instant spell., targets: [breeze]}]
  expect: {players: {A: {life: 22, hand: 3}}}`,
);

example(
  'a spell does nothing if the only target, from its spliced text, is gone (702.47d, 608.2b)',
  `
  cards: {Breeze: [Instant — Arcane, You gain 1 life.], Spark: [Instant — Arcane, Destroy target creature., 'Splice onto Arcane {R}']}
  board: [{spark: Spark, zone: hand}, {bears: Grizzly Bears}]
  steps: [{play: Breeze, using: splice, targets: [bears], hold: true}, {play: Unsummon, by: B, targets: [bears]}]
  expect: {players: {A: {life: 20}}}`,
);
