import { expect, test } from 'vitest';
import { defaultSettings } from '../policy';
import { makeReport } from '../report/report';
import { roundSheet } from '../report/sheets';
import { reportText } from '../report/text';
import { ADA, BO, details, FLOOR, HEAD, penalty, ruling, SampleLaptop } from '../testing';
import { countWords, NOTHING_COUNTED, uncheckedTables } from './deck-checks';
import { decklistOf, deckTerms, listingActs, matchOwners } from './decklists';
import { scorekeeperItems, tickAct } from './scorekeeper';
import { parseTables, roundRecord, roundTables } from './tables';

const PLAYERS = [ADA, BO, { id: 'cy', name: 'Sample, Cy' }, { id: 'di', name: 'Cy Sample' }];

function started() {
  const laptop = new SampleLaptop('one');
  laptop.record(
    HEAD,
    undefined,
    { type: 'event-set', settings: defaultSettings('riftbound') },
    { type: 'players-listed', players: PLAYERS.map((player, at) => ({ ...player, vendorId: `id${at}` })) },
    {
      type: 'pairings-posted',
      round: 1,
      pairings: [
        { table: '14', seats: [['ada'], ['bo']] },
        { table: '9', seats: [['cy'], ['di']] },
      ],
    },
    { type: 'round-started', round: 1, day: 1, startedAt: laptop.now, minutes: 60 },
  );
  return laptop;
}

const mark = (laptop, state, ...tables) =>
  laptop.record(FLOOR, undefined, { type: 'tables-marked', round: 1, tables, state });
const states = ({ book }) => roundTables(book, 1).map(({ table, state }) => `${table} ${state}`);
const queue = ({ book }) => scorekeeperItems(book).map(({ state, words }) => `${state}: ${words}`);

test('a list finds its player by id, by name, or by a name within its file’s, and never guesses between two', () => {
  const owners = [['ID1'], ['03_ExampleAda-naps'], ['Cy Sample'], ['nobody']].map((owners) => ({ owners }));
  expect(matchOwners(started().book.event, owners).map((player) => player?.id)).toEqual([
    'bo',
    'ada',
    undefined,
    undefined,
  ]);
  expect(matchOwners(started().book.event, [{ owners: ['id0'] }, { owners: ['Example, Ada'] }])).toEqual([
    undefined,
    undefined,
  ]);
});

test('a list is recorded once, follows a joined player, and stays out of reports', () => {
  const laptop = started();
  const owned = [{ player: BO, cards: [{ part: 'main', count: 3, name: 'Secret Poro' }] }];
  laptop.attempt(FLOOR, ...listingActs(laptop.book, owned).value);
  expect(listingActs(laptop.book, owned).value).toEqual([]);
  laptop.record(HEAD, undefined, { type: 'players-compared', same: true, pairs: [['ada', 'bo']] });
  expect(decklistOf(laptop.book, 'ada')).toEqual(owned[0].cards);
  laptop.rule('call', ruling('Fine.'));
  expect(reportText(makeReport(laptop.book, { of: 'event' }, 'teaching', laptop.now), 'json')).not.toContain('Secret');
});

test('only the head judge bans', () => {
  const laptop = started();
  const body = { type: 'ban-set', card: 'Secret Poro', isBanned: true };
  expect(laptop.attempt(FLOOR, { body })).toMatch(/Only the head judge/);
  laptop.record(HEAD, undefined, { type: 'format-set', format: 'standard', date: '2026-11-07' }, body);
  expect(deckTerms(laptop.book).bans).toEqual([{ card: 'Secret Poro', isBanned: true }]);
});

test('a checked table is not picked again, and a count says what is missing or extra', () => {
  const laptop = started();
  laptop.rule('check', ruling('Deck check.'), { kind: 'deck-check' });
  expect(uncheckedTables(laptop.book, 1)).toEqual(['9']);
  const list = [
    { part: 'main', count: 3, name: 'Poro' },
    { part: 'side', count: 2, name: 'Poro' },
  ];
  const words = (found, unlisted = []) => countWords(list, { ...NOTHING_COUNTED, found, unlisted });
  expect(words({ 'main Poro': 3 })).toBe('2 of 5 cards not ticked.');
  expect(words({ 'main Poro': 3, 'side Poro': 2 })).toBe('Matches the list.');
  expect(words({ 'main Poro': 2, 'side Poro': 3 }, ['Gull'])).toBe(
    'Missing: 1 Poro. Extra: 1 Poro (sideboard); 1 Gull.',
  );
});

test('a result stays in when another laptop, unaware of it, marks the table later', () => {
  const [one, other] = [started(), new SampleLaptop('other', 30)];
  other.merge(one);
  mark(one, 'in', '14');
  mark(other, 'watched', '14', '9');
  one.merge(other);
  expect(states(one)).toEqual(['9 watched', '14 in']);
  mark(one, 'playing', '14');
  expect(states(one)).toEqual(['9 watched', '14 playing']);
});

test('tables are read as they are typed or pasted', () => {
  const known = ['1', '2', '3', '14', 'F-1'];
  expect(parseTables('Table 014,\n1 – 3; f-1 #2', known).value).toEqual(['14', '1', '2', '3', 'F-1']);
  expect(parseTables('14 15', known).problem).toMatch(/no table 15/);
  expect(parseTables('1-999999999', []).problem).toMatch(/more than 5,000/);
});

test('a round’s record gives its length and the tables that held it up', () => {
  const laptop = started();
  laptop.rule('call', ruling('Long.'), { extension: 8 });
  mark(laptop, 'in', '9');
  expect(roundRecord(laptop.book, laptop.book.event.round).length).toBeNull();
  laptop.wait(68);
  mark(laptop, 'in', '14');
  expect(reportText(makeReport(laptop.book, { of: 'event' }, 'official', laptop.now), 'md')).toMatch(
    /60 min \| 72 min \| Table 14, 12 min over .?\(8 extended/,
  );
});

test('the scorekeeper gets Game Losses first, and a correction for what changes after entry', () => {
  const laptop = started();
  const [warning, loss] = [penalty('w', ADA, 'slow-play'), penalty('l', BO, 'tardiness', 'game-loss')];
  laptop.rule('first', ruling('Slow.', { penalties: [warning] }), { extension: 2 });
  laptop.rule('second', ruling('<Late>', { penalties: [loss] }));
  expect(queue(laptop)).toEqual(
    [/new: Game Loss · Specimen, Bo \(id1\)/, /new: Warning/, /new: Extension of 2 minutes/].map((words) =>
      expect.stringMatching(words),
    ),
  );
  expect(roundSheet(laptop.book, 1, laptop.now).html).toContain('&lt;Late&gt;');

  laptop.attempt(FLOOR, tickAct(scorekeeperItems(laptop.book)));
  laptop.record(
    HEAD,
    'second',
    { type: 'appeal-made', by: null, grounds: '' },
    { type: 'review-started' },
    { type: 'appeal-decided', verdict: 'overturned', reason: 'On time.', extension: 0, ruling: ruling('On time.') },
  );
  laptop.record(FLOOR, 'first', {
    type: 'ruling-amended',
    reason: 'Longer.',
    details: details({ extension: 3 }),
    ruling: ruling('Reworded.', { penalties: [warning] }),
  });
  const waiting = scorekeeperItems(laptop.book).filter(({ state }) => state !== 'entered');
  expect(waiting.map(({ slip }) => slip)).toEqual([
    expect.stringMatching(/It was: Extension of 2.*Extension of 3/s),
    expect.stringMatching(/Remove: Game Loss/),
  ]);
  laptop.attempt(FLOOR, tickAct(waiting));
  expect(queue(laptop)).toEqual([expect.stringMatching(/^entered: Warning/), 'entered: Extension of 3 minutes']);
});
