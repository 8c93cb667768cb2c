import { expect, test } from 'vitest';
import { shortcomings } from './readiness';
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

test('before an event, what is missing or old for its game is named', () => {
  const source = (holds, format, importedAt) => ({
    holds,
    game: 'riftbound',
    format,
    title: '',
    version: '2026-10-09',
    date: '2026-10-09',
    downloaded: true,
    importedAt,
    counts: { cards: 1 },
  });
  const [old, fresh] = ['2026-01-01T00:00:00Z', '2026-12-01T00:00:00Z'];
  const lacking = (...sources) => shortcomings(sources, 'riftbound', Date.parse(fresh));
  const books = [source('document', 'rules', fresh), source('document', 'tournament', fresh)];
  expect(lacking(books[0])).toEqual(['Missing: Riftbound cards, Riftbound Tournament Rules.']);
  expect(lacking(...books, source('riftbound', 'openrift', old))).toEqual([
    'The cards may be stale. Downloaded 11 months ago.',
  ]);
  expect(lacking(...books, source('riftbound', 'openrift', old), source('riftbound', 'gallery', fresh))).toEqual([]);
});
