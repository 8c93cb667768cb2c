import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { ADA, BO, details, FLOOR, HEAD, penalty, ruling, SampleLaptop } from '../testing';
import { FORMATS } from './formats';
import { makeReport } from './report';
import { reportText } from './text';

const TEXTS = FORMATS.filter((format) => format !== 'pdf');
const ROSTER = [
  { ...ADA, vendorId: 'ada#7731' },
  ...[BO, { id: 'z', name: 'Zoë O’Will' }, { id: 'l', name: '李示例' }, { id: 'w', name: 'Will Dummy' }].map(
    (person) => ({
      ...person,
      vendorId: null,
    }),
  ),
];
const report = (laptop, audience = 'official', scope = { of: 'event' }) =>
  makeReport(laptop.book, scope, audience, details().openedAt);

function event(text, changes = {}) {
  const laptop = new SampleLaptop('one');
  laptop.record(HEAD, undefined, { type: 'players-listed', players: ROSTER });
  laptop.rule('first', ruling(text, { penalties: [{ ...penalty('p', ADA, 'slow-play'), comment: text }] }), changes);
  return laptop;
}

describe('an official report', () => {
  const laptop = event('Too slow');
  laptop.rule('second', ruling('Fine'), { round: 2, players: [BO] });
  laptop.record(FLOOR, 'first', { type: 'appeal-made', by: ADA, grounds: 'Ada was thinking' });
  laptop.record(
    HEAD,
    'first',
    { type: 'review-started' },
    { type: 'appeal-decided', verdict: 'overturned', reason: 'Bo agrees', extension: 4, ruling: ruling('Play on') },
  );

  it.each(TEXTS)('as %s holds the ruling, the lifted penalty and the appeal', (format) => {
    const text = reportText(report(laptop), format);
    for (const part of ['Play on', 'Too slow', 'Slow Play', 'overturned', 'Bo agrees', 'Ada Example', '7731'])
      expect(text).toContain(part);
  });

  it('counts only the penalties that stand', () => {
    expect(reportText(report(laptop), 'md')).toContain(
      '- **Penalties:** 0\n- **Lifted:** 1\n- **Appeals:** 1 (Overturned 1)',
    );
  });

  it.each([
    [{ of: 'round', round: 2 }, ['Fine']],
    [{ of: 'player', player: ADA.id }, ['Play on']],
    [{ of: 'calls', calls: ['second'] }, ['Fine']],
  ])('covers %j', (scope, rulings) => {
    expect(report(laptop, 'official', scope).calls.map(({ ruling }) => ruling)).toEqual(rulings);
  });

  it.each(TEXTS)('becomes a teaching report in %s with no name or table left', (format) => {
    expect(reportText(report(laptop, 'teaching', { of: 'player', player: ADA.id }), format)).not.toMatch(
      /\b(ada|7731|example|bo|specimen|table\W+14)\b/i,
    );
  });
});

it.each([
  ['Ada Example told bo.', 'Player A told Player B.'],
  ['EXAMPLE, ADA (ada#7731) lost Bo’s card', 'Player A (Player A) lost Player B’s card'],
  ['Zoe watched, and zoë o’will did too', 'a player watched, and a player did too'],
  ['It will adapt on board 2', 'It will adapt on board 2'],
  ['刚才李示例说', '刚才a player说'],
  ['Ada刚才说', 'Player A刚才说'],
])('a teaching report turns %j into %j', (written, expected) => {
  expect(report(event(written), 'teaching').calls[0].ruling).toBe(expected);
});

describe('what people write stays text', () => {
  const written = '=1+1\n<img src=x> | **b** [a](b)';
  const hostile = report(event(written, { players: [{ id: 'x', name: '@SUM(A1)' }] }));

  it('in HTML', () => {
    expect(reportText(hostile, 'html')).toContain('&lt;img src=x&gt;');
    expect(reportText(hostile, 'html')).not.toContain('<img');
  });
  it('in Markdown', () => {
    expect(reportText(hostile, 'md')).toContain('\\=1+1<br>\\<img src=x\\> \\| \\*\\*b\\*\\* \\[a\\](b)');
  });
  it('in a spreadsheet', () => {
    expect(Papa.parse(reportText(hostile, 'csv'), { header: true, delimiter: ',' }).data[0]).toMatchObject({
      Ruling: `'${written}`,
      Players: "'@SUM(A1)",
    });
  });
});

describe('a report of a messy day', () => {
  const laptop = event('Too slow', { extension: 3 });
  laptop.record(FLOOR, 'first', { type: 'appeal-made', by: ADA, grounds: 'Thinking' });
  const both = ruling('Both were slow', { penalties: [penalty('a', ADA, 'slow-play'), penalty('b', BO, 'slow-play')] });
  laptop.record(
    HEAD,
    'first',
    { type: 'review-started' },
    { type: 'appeal-decided', verdict: 'overturned', reason: 'Both', extension: 4, ruling: both },
  );
  const slip = details({ day: 2, fromSlip: true, openedAt: '2026-11-08T10:00:00.000+01:00' });
  laptop.record(HEAD, 'slip', {
    type: 'ruling-given',
    details: slip,
    ruledBy: FLOOR,
    ruling: ruling('Noted', { penalties: [penalty('n', ADA, 'slow-play', 'none')] }),
  });

  it('has the whole appeal in its spreadsheet, and each extension once', () => {
    const { data } = Papa.parse(reportText(report(laptop), 'csv'), {
      header: true,
      delimiter: ',',
      skipEmptyLines: true,
    });
    expect(data[0]).toMatchObject({
      Day: '1',
      'Floor ruling': 'Too slow',
      Grounds: 'Thinking',
      'Decided by': HEAD.name,
      Decided: expect.stringMatching(/^2026-11-07T/),
    });
    expect(data.map(({ Extension }) => Extension)).toEqual(['4', '', '', '0']);
  });

  it('dates its times, says what happened, and does not count a penalty that is none', () => {
    const text = reportText(report(laptop), 'md');
    expect(text).toMatch(/Day 2, 2026-11-08 10:00.*slip entered 2026-11-07/);
    expect(text).toMatch(/2026-11-07 \S+ Appeal made/);
    expect(text).toContain('**Penalties:** 2 (Warning 2)');
    expect(text).toMatch(/Slow Play \| Too slow \| Warning \(overturned\)/);
  });

  it('counts only the player’s own penalties in their report', () => {
    expect(reportText(report(laptop, 'official', { of: 'player', player: BO.id }), 'md')).toContain(
      '**Penalties:** 1 (Warning 1)',
    );
  });

  it('credits a slip to its judge, and not to its typist', () => {
    expect(report(laptop).calls[1].history[0].judge).toBe('Sample Floor, typed in by Sample Head');
  });
});

describe('a teaching report on players whose names are words', () => {
  const players = [
    { id: 'w', name: 'Will Moon' },
    { id: 'm', name: 'Mark Long' },
  ];
  const taught = (text, edits = new Map()) =>
    makeReport(event(text, { players }).book, { of: 'event' }, 'teaching', details().openedAt, {
      cards: ['Blood Moon'],
      edits,
    }).calls[0].ruling;

  it.each([
    ['He will not untap.', 'He will not untap.'],
    ['Mark will draw as long as Blood Moon is out.', 'Player B will draw as long as Blood Moon is out.'],
    ['Will he draw? Moon says no.', 'Will he draw? Player A says no.'],
    ['mark drew and will moon saw the mark', 'Player B drew and Player A saw the mark'],
  ])('%s', (text, expected) => expect(taught(text)).toBe(expected));

  it('takes the judge’s own edit', () => {
    expect(taught('Marky drew', new Map([['Marky drew', 'Player B drew']]))).toBe('Player B drew');
  });
});
