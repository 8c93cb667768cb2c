import { example } from '../testing';

example(
  'a creature can be targeted as though it did not have hexproof (702.11b, 609.4)',
  `
  cards: {Shade: [Creature, 2/2, Hexproof]}
  board: [{run: Nowhere to Run}, {shade: Shade, controller: B}]
  steps: [{play: Shock, targets: [shade]}]
  expect: {objects: {shade: {zone: graveyard}}}`,
);
