import { expect, test } from 'vitest';
import { meaningsOf, oneOf, partOfSpeech, read } from './grammar';
import { lexicon, number, oneOrMore, phrase } from './phrases';
import { sentencesOf, withoutReminders } from './tokens';

const animal = lexicon({ '(otter|otters)': 'otter', 'sea otter': 'sea otter', '(crab|crabs)': 'crab' });
const feeding = phrase`feed ${number} (hungry)? ${oneOrMore(animal, 'and')} .`.as((count, animals) => ({
  count,
  animals,
}));

test.each([
  ['Feed 2 otters.', { count: 2, animals: ['otter'] }],
  ['FEED three hungry otters, crabs, and sea otter.', { count: 3, animals: ['otter', 'crab', 'sea otter'] }],
  ['Feed 2 otters gently.', undefined],
  ['Feed 2 otters. Twice', undefined],
  ['', undefined],
])('reading "%s"', (text, meaning) => {
  expect(read(feeding, text)).toEqual(meaning);
});

test('text with two meanings is not read', () => {
  const group = partOfSpeech(() =>
    oneOf(
      animal,
      phrase`small ${group}`.as((of) => ({ small: of })),
    ),
  );
  const pair = oneOf(
    phrase`${group} and ${group}`,
    phrase`small ${phrase`${animal} and ${animal}`}`.as((of) => ({ small: of })),
  );
  expect(meaningsOf(pair, 'small otters and crabs')).toHaveLength(2);
  expect(read(pair, 'small otters and crabs')).toBeUndefined();
});

test('two parses with one meaning are a reading', () => {
  expect(read(oneOf(animal, lexicon({ crab: 'crab' })), 'crab')).toBe('crab');
});

test('a meaning can reject its parse', () => {
  const even = number.map((value) => (value % 2 === 0 ? value : undefined));
  expect([read(even, 'four'), read(even, 'five')]).toEqual([4, undefined]);
});

test('a quoted ability stays within its sentence', () => {
  expect(sentencesOf('It has "Feed it. Then rest." Draw 1. Gain 2 life.')).toEqual([
    'It has "Feed it. Then rest."',
    'Draw 1.',
    'Gain 2 life.',
  ]);
});

test('reminders go, and the lines stay', () => {
  expect(withoutReminders('Swim (It may cross water.)\nDraw 1.')).toBe('Swim\nDraw 1.');
});
