import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutReminders } from '../../core/reader/tokens';
import { ruled } from '../../scenario/testing';
import { enemy, scenarioOf, unit } from '../testing';
import { printedFrom } from '../typed';
import { readCard } from './card';

const SENTENCES = [
  'When I attack or defend, you may pay [1] to give another unit here +2 [M] this turn.',
  'If a friendly unit would die, kill this instead. Heal that unit and recall it.',
  '[Empowered][>] Other friendly units have [Shield 2] and [Tank].',
  '[2][A], [E]: Move an enemy unit at a battlefield to its base. Its controller draws 1.',
  'Choose one —\nDeal 3 to a unit.\nPlay two ready Recruit unit tokens.',
  'Look at the top 3 cards of your Main Deck. You may draw one. Banish the rest.',
  'I cost [1] less for each card in your trash, to a minimum of [1]. (A reminder.)',
];
const WORDS = [...new Set(SENTENCES.flatMap((sentence) => sentence.split(' ')))];
const SCRAPS = ['"', '(', ')', '[', ']', '—', ':', '\n', ':rb_might:', '[>>]', '99999', 'é', '$&', '\\'];

/** A sentence with a few of its words dropped, swapped or added. */
const text = fc
  .tuple(
    fc.constantFrom(...SENTENCES),
    fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.subarray([...WORDS, ...SCRAPS], { maxLength: 1 })), { maxLength: 3 }),
  )
  .map(([sentence, edits]) =>
    edits
      .reduce(
        (words, [place, dropped, added]) => words.toSpliced(place % (words.length || 1), dropped, ...added),
        sentence.split(' '),
      )
      .join(' '),
  );
const type = fc.constantFrom('Unit', 'Gear', 'Spell');
const letters = (words) => words.replace(/\P{L}/gu, '');

test('the reader accounts for every word of any text', () => {
  fc.assert(
    fc.property(type, fc.oneof(text, fc.string()), (kind, words) => {
      const { sentences } = readCard(printedFrom('Sample', { type: kind, text: words }));
      expect(letters(sentences.map((one) => one.text).join(''))).toBe(letters(withoutReminders(words)));
    }),
    { seed: 135, numRuns: 600 },
  );
});

test('whatever it makes of a text, the card can be played and ruled on', () => {
  fc.assert(
    fc.property(type, text, (kind, words) => {
      const pieces = [
        unit('card', 2, words, { type: kind, zone: 'hand' }),
        unit('u', 1),
        enemy('e', 1, '', { at: 'left' }),
      ];
      const { status, unread } = ruled(scenarioOf(pieces, [{ play: 'card' }, { effect: 'Kill all units.' }]));
      expect(status === 'unsure').toBe(unread.some(({ matters }) => matters));
    }),
    { seed: 135, numRuns: 300 },
  );
});
