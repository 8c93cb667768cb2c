import { example } from '../testing';

example(
  'learning without a discard takes a Lesson from outside the game (701.48a)',
  `
  cards: {Study: [Sorcery, Learn.]}
  steps: [{play: Study, choose: {accept: [Study]}}]
  expect: {players: {A: {hand: 1, deck: 30}}}`,
);

example(
  'a discovered card that is not cast goes to hand (701.57a)',
  `
  cards: {Dig: [Sorcery, Discover 2.]}
  board: [{giant: Hill Giant, zone: library}, {bears: Grizzly Bears, zone: library}]
  steps: [{play: Dig, choose: {decline: [Dig]}}]
  expect: {objects: {bears: {zone: hand}, giant: {zone: library}}}`,
);

example(
  'manifest dread keeps one of two face down (701.62a)',
  `
  board: [{giant: Hill Giant, zone: library}, {forest: Forest, zone: library}]
  steps: [{effect: Manifest dread., choose: {pick: [forest]}}]
  expect: {objects: {forest: {zone: battlefield, power: 2}, giant: {zone: graveyard}}}`,
);

example(
  'evidence cannot be collected from too little (701.59b)',
  `
  cards: {Sleuth: [Creature, 1/1, 'Collect evidence 5: You gain 3 life.']}
  board: [{sleuth: Sleuth}, {giant: Hill Giant, zone: graveyard}]
  steps: [{activate: sleuth}]
  expect: {status: illegal}`,
);

example(
  'evidence is as many cards as reach the total (701.59a)',
  `
  cards: {Sleuth: [Creature, 1/1, 'Collect evidence 5: You gain 3 life.']}
  board: [{sleuth: Sleuth}, {giant: Hill Giant, zone: graveyard}, {bears: Grizzly Bears, zone: graveyard}]
  steps: [{activate: sleuth}]
  expect: {objects: {giant: {zone: exile}, bears: {zone: exile}}, players: {A: {life: 23}}}`,
);

example(
  'an airbent card can be cast for {2} (701.65a)',
  `
  board: [{giant: Hill Giant}]
  steps: [{effect: Airbend target creature., targets: [giant]}]
  ask: [{cost: {play: giant}}]
  expect: {replies: [{value: '{2}'}]}`,
);

example(
  'a card that becomes plotted waits for a later turn (702.170d)',
  `
  board: [{giant: Hill Giant}]
  steps: [{effect: Exile target creature. It becomes plotted., targets: [giant]}, {endTurn: true}, {endTurn: true}]
  ask: [{cost: {play: giant}}]
  expect: {replies: [{value: '{0}'}]}`,
);
