import { beforeEach, expect, it } from 'vitest';
import { offencesByPerson } from './offences';
import { ADA, APPEALS, details, FLOOR, HEAD, penalty, ruling, SampleLaptop } from './testing';

const MADE = { type: 'appeal-made', by: ADA, grounds: 'Disagrees' };
const REVIEW = { type: 'review-started' };
const WITHDRAWN = { type: 'appeal-withdrawn', extension: 3 };
const decided = (verdict, given = null) => ({
  type: 'appeal-decided',
  verdict,
  reason: 'Because',
  extension: 6,
  ruling: given,
});
const amended = (given, reason = 'Slip of the pen') => ({
  type: 'ruling-amended',
  details: details(),
  ruling: given,
  reason,
});

let laptop: SampleLaptop;
const attempt = (judge, body) => laptop.attempt(judge, { on: 'call', body });
beforeEach(() => {
  laptop = new SampleLaptop('one');
  laptop.rule('call', ruling('First', { penalties: [penalty('p', ADA, 'general-error')] }), { extension: 2 });
});

it.each([
  ['upheld', null, 'First', 1],
  ['upheld-with-changes', ruling('First', { penalties: [penalty('q', ADA, 'slow-play')] }), 'First', 1],
  ['overturned', ruling('Second'), 'Second', 0],
])('goes from ruled to %s, and that is final', (verdict, given, text, standing) => {
  const states = [MADE, REVIEW, decided(verdict, given)].map((body) => {
    laptop.record(APPEALS, 'call', body);
    return laptop.call('call').appeal.state;
  });
  expect(states).toEqual(['appealed', 'under-review', verdict]);
  expect(laptop.call('call')).toMatchObject({
    ruling: { text },
    floorRuling: { text: 'First' },
    details: { extension: 6 },
  });
  expect(offencesByPerson(laptop.book).get(ADA.id) ?? []).toHaveLength(standing);
  for (const body of [MADE, REVIEW, WITHDRAWN, decided('upheld')]) expect(attempt(HEAD, body)).toMatch(/final/);
  expect(attempt(APPEALS, amended(ruling('Third')))).toMatch(/final/);
});

it('lets no floor judge review or decide', () => {
  laptop.record(FLOOR, 'call', MADE);
  expect(attempt(FLOOR, REVIEW)).toMatch(/Only the head judge or an appeals judge/);
  laptop.record(HEAD, 'call', REVIEW);
  expect(attempt(FLOOR, decided('upheld'))).toMatch(/Only the head judge or an appeals judge/);
});

it.each([HEAD, APPEALS])('allows no appeal against a ruling by the $role judge (TR 413.4, MTR 2.9)', (judge) => {
  laptop.rule('other', ruling('Final'), {}, judge);
  expect(laptop.attempt(FLOOR, { on: 'other', body: MADE })).toMatch(/cannot be appealed/);
});

it('allows no appeal before a ruling, and no decision before an appeal', () => {
  expect(laptop.attempt(FLOOR, { on: 'unruled', body: MADE })).toMatch(/not in this event/);
  expect(attempt(HEAD, decided('upheld'))).toMatch(/not under appeal/);
});

it('leaves the ruling standing when the appeal is withdrawn, with the time that it took', () => {
  laptop.record(FLOOR, 'call', MADE, WITHDRAWN);
  expect(laptop.call('call')).toMatchObject({
    appeal: { state: 'withdrawn' },
    ruling: { text: 'First' },
    details: { extension: 3 },
  });
});

it('tells an overturned penalty from one that a correction withdrew', () => {
  laptop.record(FLOOR, 'call', amended(ruling('First', { penalties: [penalty('q', ADA, 'slow-play')] })), MADE);
  laptop.record(HEAD, 'call', REVIEW, decided('overturned', ruling('Second')));
  expect(laptop.call('call').lifted.map(({ penalty, how }) => [penalty.id, how])).toEqual([
    ['p', 'withdrawn'],
    ['q', 'overturned'],
  ]);
});

it('keeps the original beside a correction, which needs a reason', () => {
  expect(attempt(FLOOR, amended(ruling('Second'), ' '))).toBe('Give a reason.');
  laptop.record(FLOOR, 'call', amended(ruling('Second')));
  expect(laptop.call('call').history.map(({ body }) => body.ruling.text)).toEqual(['First', 'Second']);
});

it('refuses a departure from the standard penalty without the head judge (TR 701.1.k)', () => {
  const departing = (departure) =>
    amended(ruling('', { penalties: [{ ...penalty('q', ADA, 'slow-play'), given: 'none', departure }] }));
  expect(attempt(FLOOR, departing(null))).toMatch(/needs the head judge/);
  expect(attempt(FLOOR, departing({ approvedBy: APPEALS, reason: 'Kind' }))).toMatch(/needs the head judge/);
  expect(attempt(FLOOR, departing({ approvedBy: HEAD, reason: 'Our mistake' }))).toBeUndefined();
});
