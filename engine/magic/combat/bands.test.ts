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

example(
  'any number of its kind band with a creature that bands with other, and are blocked as one (702.22c, 702.22h)',
  `
  cards: {Wolf: [Creature — Wolf, 1/1, Bands with other Wolves], Cub: [Creature — Wolf, 1/1]}
  board: [{wolf: Wolf}, {cub: Cub}, {pup: Cub}, {turtle: Horned Turtle, controller: B}]
  steps: [{attack: [wolf, cub, pup], block: {turtle: wolf}, assign: {pup: 1}, choose: {pick: [cub, pup]}}]
  expect: {players: {B: {life: 20}}, objects: {pup: {zone: graveyard}, turtle: {damage: 3}}}`,
);

example(
  'a creature of another kind cannot join that band',
  `
  cards: {Wolf: [Creature — Wolf, 1/1, Bands with other Wolves], Cub: [Creature — Wolf, 1/1]}
  board: [{wolf: Wolf}, {cub: Cub}, {bears: Grizzly Bears}, {turtle: Horned Turtle, controller: B}]
  steps: [{attack: [wolf, cub, bears], block: {turtle: wolf}, choose: {pick: [cub, bears]}}]
  expect: {status: needs-choice, choice: {by: A, options: [cub, bears]}}`,
);

example(
  'two of the kind that block together have their controller divide the damage (702.22j)',
  `
  cards: {Wolf: [Creature — Wolf, 1/1, Bands with other Wolves], Cub: [Creature — Wolf, 1/1]}
  board: [{bears: Grizzly Bears}, {wolf: Wolf, controller: B}, {cub: Cub, controller: B}]
  steps: [{attack: [bears], block: {wolf: bears, cub: bears}}]
  expect: {status: needs-choice, choice: {by: B}}`,
);

example(
  'losing banding loses "bands with other" too (702.22b)',
  `
  cards: {Wolf: [Creature — Wolf, 1/1, Bands with other Wolves], Cub: [Creature — Wolf, 1/1]}
  board: [{bears: Grizzly Bears}, {wolf: Wolf, controller: B}, {cub: Cub, controller: B}]
  steps: [{effect: Target creature loses banding until end of turn., targets: [wolf]}, {attack: [bears], block: {wolf: bears, cub: bears}}]
  expect: {status: needs-choice, choice: {by: A}}`,
);
