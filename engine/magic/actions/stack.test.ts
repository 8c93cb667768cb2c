import { example } from '../testing';

example(
  'a copy of a spell triggers nothing that waits for a cast (707.10)',
  `
  cards: {Chant: [Sorcery, 'When you cast this spell, draw a card.', You gain 2 life.]}
  steps: [{play: Chant, as: chant, hold: true}, {instruction: Copy target sorcery spell., targets: [chant]}]
  expect: {players: {A: {life: 24, hand: 1}}}`,
);
