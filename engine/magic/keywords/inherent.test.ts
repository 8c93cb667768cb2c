import { example } from '../testing';

example(
  'rad counters mill, and each nonland card costs a life and a counter (728.1)',
  `
  playerCounters: {B: {rad: 2}}
  board: [{drawn: Island, zone: library, controller: B}, {forest: Forest, zone: library, controller: B}, {shock: Shock, zone: library, controller: B}]
  steps: [{endTurn: true}]
  expect: {objects: {forest: {zone: graveyard}, shock: {zone: graveyard}}, players: {B: {life: 19, counters: {rad: 1}}}}`,
);
