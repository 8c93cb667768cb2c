import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patch } from './patch';

test.each([
  [
    'changes only the quoted part, and keeps the lines around it',
    '[Tank] (Hit me first.)\nWhen I nap, draw 1.\nWhen I wake, ready me.',
    ['When I nap, draw 1.', 'When I nap, draw 2.'],
    '[Tank] (Hit me first.)\nWhen I nap, draw 2.\nWhen I wake, ready me.',
  ],
  [
    "matches either notation, and keeps the card's symbols",
    'Pay :rb_rune_calm: to give me +1 :rb_might:.',
    ['Pay [C] to give me +1 [M].', 'Pay [C] to give me +1 [M] this turn.'],
    'Pay :rb_rune_calm: to give me +1 :rb_might: this turn.',
  ],
  [
    'keeps the small words that a transcription left out',
    'At dusk, recycle the top card of your deck.',
    ['Recycle top card of deck.', 'Recycle top card of deck twice.'],
    'At dusk, recycle the top card of your deck twice.',
  ],
  [
    'starts a line with the words that replace its first ones',
    '[Hidden]\nWhen a gull would land, it sings.',
    ['[Hidden] (...) When a gull would land, it sings.', '[Hidden] If a gull would land, it sings.'],
    '[Hidden]\nIf a gull would land, it sings.',
  ],
  [
    'fits a printing that leaves out the reminder',
    '[Tank]\nI nap.',
    ['[Tank] (Hit me first.) I nap.', '[Tank] (Hit me first.) I doze.'],
    '[Tank]\nI doze.',
  ],
  ['leaves a corrected card alone', 'Draw 2.', ['Draw 1.', 'Draw 2.'], 'Draw 2.'],
  ['does not add a sentence twice', 'Draw 1. Ready me.', ['Draw 1.', 'Draw 1. Ready me.'], 'Draw 1. Ready me.'],
  ['removes a sentence', 'Draw 1. Ready me.', ['Draw 1. Ready me.', 'Draw 1.'], 'Draw 1.'],
  ['gives up on a card with neither wording', 'Discard 3.', ['Draw 1.', 'Draw 2.'], undefined],
])('an erratum %s', (_, card, [before, after], expected) => {
  expect(patch(card, before, after)).toBe(expected);
});

test('an erratum that quotes a whole card leaves it with the new words', () => {
  const words = fc.array(fc.constantFrom('Draw', 'a', 'the', 'gull', 'boat', '2', '[M]', ',', '.'), { minLength: 1 });
  const property = fc.property(words, words, (before, after) => {
    const patched = patch(before.join(' '), before.join(' '), after.join(' '));
    expect(patched?.replaceAll(' ', '')).toBe(after.join(''));
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});
