import { example } from '../testing';

example(
  'a creature can be targeted as though it did not have hexproof (702.11b, 609.4)',
  `
  cards: {Shade: [Creature, 2/2, Hexproof]}
  board: [{run: Nowhere to Run}, {shade: Shade, controller: B}]
  steps: [{play: Shock, targets: [shade]}]
  expect: {objects: {shade: {zone: graveyard}}}`,
);

example(
  'protection from permanents that were cast this turn',
  `
  cards:
    Idol: [Creature — Golem, 1/1, Protection from permanents that were cast this turn]
    Imp: [Creature — Imp, 1/1, 'When Imp enters, it deals 1 damage to each other creature.']
  board: [{idol: Idol}]
  steps: [{play: Imp}]
  expect: {status: ruled, objects: {idol: {zone: battlefield}}}`,
);
