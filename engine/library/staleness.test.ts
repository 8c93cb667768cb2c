import { expect, test } from 'vitest';
import { staleness } from './staleness';

const NOW = Date.parse('2027-01-01');
const cards = {
  game: 'magic',
  format: 'scryfall',
  date: '2026-12-01',
  downloaded: false,
  importedAt: '2026-12-30T10:00:00Z',
};

test.each([
  ['a recent file', {}, null],
  ['an old file, imported today', { date: '2026-06-01' }, 'It is 7 months old.'],
  ['an undated file', { date: null }, 'The file does not say how old it is.'],
  ['an old edition, downloaded today', { date: '2024-09-23', downloaded: true }, null],
  ['an old download', { downloaded: true, importedAt: '2026-08-01T10:00:00Z' }, 'Downloaded 5 months ago.'],
  [
    'rules older than the citations',
    { format: 'rules', date: '2026-01-16', downloaded: true },
    expect.stringContaining('cites'),
  ],
])('%s', (_, fields, expected) => {
  expect(staleness({ ...cards, ...fields }, NOW)).toEqual(expected);
});
