import { example } from '../testing';

example(
  'a copy of a spell triggers nothing that waits for a cast (707.10)',
  `
  cards: {Chant: [Sorcery, 'When you cast this spell, draw a card.', You gain 2 life.]}
  steps: [{play: Chant, as: chant, hold: true}, {instruction: Copy target sorcery spell., targets: [chant]}]
  expect: {players: {A: {life: 24, hand: 1}}}`,
);

example(
  'leave to cast several copies is leave to cast only some',
  `
  cards: {Balm: [Sorcery, You gain 1 life.]}
  board: [{balm: Balm, zone: graveyard}]
  steps:
    - effect: Exile target card from a graveyard. Copy that card twice. You may cast the copies without paying their mana costs.
      targets: [balm]
      answers:
        - {source: The effect, kind: may, occurrence: 1, values: ['yes']}
        - {source: The effect, kind: may, occurrence: 2, values: ['no']}
        - {source: The effect, kind: may, occurrence: 3, values: ['yes']}
  expect: {players: {A: {life: 21}}}`,
);
