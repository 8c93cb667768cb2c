import { example } from '../testing';

example(
  'a counter that is moved is put on the second permanent, so it is doubled (122.5)',
  `
  board: [{bears: Grizzly Bears, counters: {+1/+1: 2}}, {giant: Hill Giant}, {season: Doubling Season}]
  steps: [{effect: Move a +1/+1 counter from target creature onto another target creature., targets: [bears, giant]}]
  expect: {objects: {bears: {power: 3}, giant: {power: 5}}}`,
);

example(
  'no counter is removed if there is nowhere to move it (122.5)',
  `
  board: [{bears: Grizzly Bears, counters: {+1/+1: 2}}, {giant: Hill Giant}]
  steps: [{effect: Move a +1/+1 counter from target creature onto another target creature., targets: [bears, giant], hold: true}, {play: Murder, by: B, targets: [giant]}]
  expect: {objects: {bears: {power: 4}}}`,
);

example(
  'the counters that a dead creature had are put on another, of every kind (122.8)',
  `
  cards: {Donor: [Creature, 1/1, 'When Donor dies, put its counters on target creature.']}
  board: [{donor: Donor, counters: {+1/+1: 2, flying: 1}}, {bears: Grizzly Bears}]
  steps: [{kill: [donor]}]
  expect: {objects: {bears: {counters: {+1/+1: 2, flying: 1}}}}`,
);

example(
  'counters that remain go with the card to the graveyard, and not to a hand (122.2)',
  `
  cards: {Hoarder: [Creature, 1/1, "Counters remain on Hoarder as it moves to any zone other than a player's hand or library."]}
  board: [{one: Hoarder, counters: {+1/+1: 2}}, {two: Hoarder, counters: {+1/+1: 2}}]
  steps: [{kill: [one]}, {leave: two}, {play: Zombify, targets: [one]}]
  expect: {objects: {one: {power: 3}, two: {counters: {}}}}`,
);

example(
  'moving one or more counters cannot move none',
  `
  board: [{bears: Grizzly Bears, counters: {oil: 1}}, {giant: Hill Giant}]
  steps: [{effect: Move one or more counters from target creature onto another target creature., targets: [bears, giant]}]
  expect: {objects: {giant: {counters: {oil: 1}}}}`,
);
