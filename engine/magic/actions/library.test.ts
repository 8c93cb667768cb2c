import { example } from '../testing';

example(
  'the higher mana value wins a clash (701.30d)',
  `
  board: [{giant: Hill Giant, zone: library}, {bears: Grizzly Bears, zone: library, controller: B}]
  steps: [{effect: 'Clash with an opponent. If you win, you gain 6 life.', as: spell, choose: {decline: [spell]}}]
  expect: {players: {A: {life: 26}}}`,
);

example(
  'nobody wins a tied clash (701.30d)',
  `
  board: [{piker: Goblin Piker, zone: library}, {bears: Grizzly Bears, zone: library, controller: B}]
  steps: [{effect: 'Clash with an opponent. If you win, you gain 6 life.', as: spell, choose: {decline: [spell]}}]
  expect: {players: {A: {life: 20}}}`,
);

example(
  'the player who controls a search chooses what is found (723.5)',
  `
  board: [{agent: Opposition Agent, controller: B}, {forest: Forest, zone: library}, {island: Island, zone: library}]
  steps: [{effect: 'Search your library for a land card, put it into your hand, then shuffle.'}]
  expect: {status: needs-choice, choice: {by: B}}`,
);
