import { example } from '../testing';

example(
  'any amount of life is the amount that the player names (107.1c)',
  `
  steps: [{effect: 'You may pay any amount of life. If you do, mill that many cards.', as: spell, choose: {accept: [spell], name: ['3']}}]
  expect: {players: {A: {life: 17, deck: 27}}}`,
);

example(
  'a process is repeated for as long as its condition holds (608.2c)',
  `
  board: [{a: Shock, zone: library}, {b: Hill Giant, zone: library}, {c: Grizzly Bears, zone: library}, {d: Murder, zone: library}, {e: Forest, zone: library}]
  steps: [{effect: 'Mill two cards. If two cards that share a color were milled this way, repeat this process.'}]
  expect: {objects: {d: {zone: graveyard}, e: {zone: library}}}`,
);

example(
  'an answer for one player outranks the answer for anybody (101.4)',
  `
  players: [A, B, C]
  steps: [{effect: Each player may draw a card., as: spell, choose: {accept: [spell], decline: [{source: spell, by: B}]}}]
  expect: {players: {A: {hand: 1}, B: {hand: 0}, C: {hand: 1}}}`,
);

example(
  'an answer for one player leaves the next to be asked (101.4)',
  `
  steps: [{effect: Each player may draw a card., as: spell, choose: {accept: [{source: spell, by: A}]}}]
  expect: {status: needs-choice, choice: {by: B}}`,
);
