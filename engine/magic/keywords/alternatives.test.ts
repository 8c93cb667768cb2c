import { example } from '../testing';

example(
  'more than meets the eye casts the card converted (702.162a)',
  `
  cards: {Robot: [Artifact Creature, 2/2, 'More Than Meets the Eye {R}', // Racer (transform), Artifact Creature, 5/1]}
  steps: [{play: Robot, as: robot, using: more than meets the eye}]
  expect: {objects: {robot: {name: Racer, power: 5}}}`,
);

example(
  'spectacle is the cost once an opponent has lost life (702.137a)',
  `
  cards: {Show: [Creature, 2/2, 'Spectacle {B}']}
  steps: [{play: Shock, targets: [B]}]
  ask: [{cost: {play: Show, using: spectacle}}]
  expect: {replies: [{value: '{B}'}]}`,
);

example(
  "spectacle is not opened by its own player's loss of life (702.137a)",
  `
  cards: {Show: [Creature, 2/2, 'Spectacle {B}']}
  steps: [{play: Shock, targets: [A]}, {play: Show, using: spectacle}]
  expect: {status: illegal, step: 2, rules: [702.137]}`,
);
