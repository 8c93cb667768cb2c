import { example } from '../testing';

example(
  'a card outside the game cannot simply be cast',
  `
  board: [{shock: Shock, zone: outside}]
  steps: [{play: shock, targets: [B]}]
  expect: {status: illegal}`,
);

example(
  'leave to play a card from outside the game is for one card of your own (400.11b)',
  `
  board: [{shock: Shock, zone: outside}, {forest: Forest, zone: outside}, {theirs: Island, zone: outside, controller: B}]
  steps: [{effect: You may play a card you own from outside the game this turn.}, {play: shock, targets: [B]}]
  ask: [{may: {play: forest}}]
  expect: {objects: {shock: {zone: graveyard}}, players: {B: {life: 18}}, replies: [{value: false}]}`,
);

example(
  'it covers a land, and no card of another player',
  `
  board: [{forest: Forest, zone: outside}, {theirs: Island, zone: outside, controller: B}]
  steps: [{effect: You may play a card you own from outside the game this turn.}]
  ask: [{may: {play: forest}}, {may: {play: theirs}}]
  expect: {replies: [{value: true}, {value: false}]}`,
);

example(
  'such a spell is not cast from a hand',
  `
  cards: {Judge: [Creature — Human, 1/3, Your opponents can't cast spells from anywhere other than their hands.]}
  board: [{judge: Judge, controller: B}, {shock: Shock, zone: outside}]
  steps: [{effect: You may play a card you own from outside the game this turn.}, {play: shock, targets: [B]}]
  expect: {status: illegal, step: 2}`,
);

example(
  'it can be cast for an alternative cost of its own',
  `
  cards: {Raider: [Creature — Orc, 2/2, 'Dash {R}']}
  board: [{raider: Raider, zone: outside}]
  steps: [{effect: You may play a card you own from outside the game this turn.}, {play: raider, using: dash}]
  expect: {objects: {raider: {keywords: {has: [Haste]}}}}`,
);

example(
  'nothing comes from outside a Commander game (903.11)',
  `
  format: commander
  board: [{shock: Shock, zone: outside}]
  steps: [{effect: Put an instant card you own from outside the game into your hand.}, {effect: You may play a card you own from outside the game this turn.}, {play: shock, targets: [B]}]
  expect: {status: illegal, step: 3, players: {A: {hand: 0}}}`,
);

example(
  'a named card outside the game is the one that is taken',
  `
  board: [{shock: Shock, zone: outside}, {forest: Forest, zone: outside}]
  steps: [{effect: Put an instant card you own from outside the game into your hand.}]
  expect: {objects: {shock: {zone: hand}, forest: {zone: outside}}, players: {A: {hand: 1}}}`,
);
