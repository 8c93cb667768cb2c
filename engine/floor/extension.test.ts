import { expect, it } from 'vitest';
import { extendedTables, suggestExtension } from './extension';
import { ADA, penalty, ruling, SampleLaptop } from './testing';

it.each([
  ['TR 412.2', 'riftbound', 'rules', 60, 0],
  ['TR 412.2', 'riftbound', 'rules', 61, 2],
  ['TR 411.3.a', 'riftbound', 'deck-check', 400, 7],
  ['MTR 2.6', 'magic', 'game-play', 180, 3],
  ['MTR 2.6', 'magic', 'deck-check', 400, 10],
])('%s: a %s %s call of %i s earns %i min', (_section, game, kind, seconds, minutes) => {
  expect(suggestExtension({ game, kind }, seconds * 1000)).toBe(minutes);
});

it('adds up a table’s extensions within the round, with Slow Play’s turns (IPG 3.3)', () => {
  const laptop = new SampleLaptop('one');
  laptop.rule('a', ruling('A'), { extension: 2 });
  laptop.rule('b', ruling('B'), { extension: 3 });
  laptop.rule('c', ruling('C'), { extension: 9, round: 2 });
  laptop.rule('d', ruling('D'), { table: '2' });
  laptop.rule('e', ruling('', { penalties: [penalty('p', ADA, 'slow-play', 'warning', 'magic')] }), {
    game: 'magic',
    table: '3',
  });
  expect(
    extendedTables(laptop.book, { round: 1, day: 1, minutes: 50, startedAt: '2026-11-07T23:08:00.000-05:30' }),
  ).toMatchObject([
    { table: '3', minutes: 0, extraTurns: 2, endsAt: '2026-11-07T23:58:00.000-05:30' },
    { table: '14', minutes: 5, extraTurns: 0, endsAt: '2026-11-08T00:03:00.000-05:30' },
  ]);
});
