import { expect, test } from 'vitest';
import { ruled } from './testing';

const BEARS = { id: 'bears', card: 'Grizzly Bears' };
const GIANT = { id: 'giant', card: 'Hill Giant' };
const summary = (board, ...steps) => ruled({ game: 'magic', board, steps }).summary;

test('it leads with what the effects changed', () => {
  const urborg = { id: 'urborg', card: 'Urborg, Tomb of Yawgmoth' };
  expect(summary([urborg], { play: 'Blood Moon' })[0]).toMatch(/^Urborg.* Mountain/);
});

test('a spell that resolved is left out, and one that was countered is not', () => {
  const bolt = { play: 'Lightning Bolt', as: 'bolt', targets: ['bears'] };
  expect(summary([BEARS], bolt)).toEqual([
    'Grizzly Bears dies.',
    expect.stringMatching(/^It is dealt 3 damage by Lightning Bolt/),
  ]);
  expect(summary([BEARS], { ...bolt, hold: true }, { play: 'Counterspell', by: 'B', targets: ['bolt'] })).toContain(
    'Lightning Bolt was countered, and is in the graveyard.',
  );
});

test('objects that end alike share a sentence', () => {
  expect(summary([BEARS, GIANT], { play: 'Wrath of God' })).toContain(
    'Grizzly Bears and Hill Giant are in the graveyard.',
  );
});

test('a change of life follows the first sentence, and a card in hand comes last', () => {
  const effect = 'Tap target creature. Destroy target creature. You gain 2 life. Draw a card.';
  expect(summary([BEARS, GIANT], { effect, targets: ['bears', 'giant'] })).toEqual([
    'Hill Giant dies.',
    'Because of the effect, it is destroyed and put into the graveyard (701.8).',
    'A has 22 life.',
    'Grizzly Bears is tapped.',
    'A has 1 card in hand.',
  ]);
});

test('a size goes with its type line', () => {
  const board = ['Opalescence', 'Glorious Anthem'].map((card) => ({ id: card, card }));
  expect(summary(board)).toEqual(['Glorious Anthem is a 4/4 Enchantment Creature.']);
});

test('a permanent that left and came back is said to have', () => {
  const effect = 'Exile target Bear, then return it to the battlefield under your control.';
  expect(summary([BEARS], { effect, targets: ['bears'] })[0]).toMatch(/^Grizzly Bears left and came back/);
});
