import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addEntries, emptyBook } from './book';
import { findMatters, upgradeAct } from './matters';
import { previewMerge } from './merge';
import { offencesByPerson } from './offences';
import { defaultSettings } from './policy';
import { ADA, APPEALS, BO, details, EVENT, FLOOR, HEAD, penalty, ruling, SampleLaptop, sampleBoard } from './testing';

const MADE = { type: 'appeal-made', by: null, grounds: '' };
const REVIEW = { type: 'review-started' };
const decided = (verdict, given) => ({
  type: 'appeal-decided',
  verdict,
  reason: 'Because',
  extension: 5,
  ruling: given,
});
const amended = (text) => ({ type: 'ruling-amended', details: details(), ruling: ruling(text), reason: 'Typo' });
const placeholder = { type: 'placeholder-logged', details: details(), ruling: ruling('In short'), ruledBy: FLOOR.name };
const warned = (id, person = ADA) => ruling('Error', { penalties: [penalty(id, person, 'general-error')] });
const listed = (id, name, vendorId = null) => ({ type: 'players-listed', players: [{ id, name, vendorId }] });
const kinds = (laptop) => findMatters(laptop.book).map(({ kind }) => kind);

describe('merging', () => {
  /** Each move acts on one of the calls that its laptop holds. One that is not allowed is refused, and does nothing. */
  const MOVES = [
    (laptop, n) => laptop.rule(`call ${n}`, warned(`p${n}`, n % 2 ? ADA : BO)),
    (laptop, n, on) => laptop.attempt(FLOOR, { on, body: amended(`Text ${n}`) }),
    (laptop, _, on) => laptop.attempt(FLOOR, { on, body: MADE }),
    (laptop, _, on) => laptop.attempt(FLOOR, { on, body: { type: 'appeal-withdrawn', extension: 2 } }),
    (laptop, n, on) =>
      laptop.attempt(HEAD, ...[MADE, REVIEW, decided('overturned', ruling(`New ${n}`))].map((body) => ({ on, body }))),
    (laptop, _, on) => laptop.attempt(APPEALS, ...[REVIEW, decided('upheld', null)].map((body) => ({ on, body }))),
    (laptop, n) => laptop.record(HEAD, `placeholder ${n}`, placeholder, MADE),
    (laptop, _, call) =>
      findMatters(laptop.book)
        .filter(({ kind }) => kind === 'placeholder')
        .slice(0, 1)
        .map((matter) => laptop.attempt(HEAD, { on: matter.call.id, body: { type: 'placeholder-joined', call } })),
    (laptop, n) =>
      [...laptop.book.calls.values()]
        .filter(({ rivals }) => rivals.length > 0)
        .map(({ id, rivals }) =>
          laptop.record(HEAD, id, { type: 'conflict-settled', keep: rivals[n % rivals.length].hash, reason: 'So' }),
        ),
    (laptop, n) => laptop.record(FLOOR, undefined, listed(`id ${n % 3}`, 'Sam Sample', n % 2 ? `${n}` : null)),
    (laptop, n) =>
      laptop.record(HEAD, undefined, {
        type: 'players-compared',
        pairs: [[`id ${n % 3}`, `id ${(n + 1) % 3}`]],
        same: n % 4 > 0,
      }),
    (laptop, n) =>
      laptop.record(HEAD, undefined, {
        type: 'event-set',
        settings: { ...defaultSettings('riftbound'), name: `Event ${n}` },
      }),
    (laptop, _, __, other) => laptop.merge(other),
    (laptop, _, __, other) => other.merge(laptop),
  ];
  const move = fc.tuple(fc.nat(2), fc.nat(MOVES.length - 1), fc.nat(5));
  const skews = fc.array(fc.integer({ min: -2000, max: 2000 }), { minLength: 3, maxLength: 3 });
  const threeBooks = fc
    .tuple(skews, fc.array(move, { minLength: 10, maxLength: 50, size: 'max' }))
    .map(([clocks, moves]) => {
      const laptops = clocks.map((skew, index) => new SampleLaptop(`laptop ${index}`, skew));
      laptops[0].rule('shared', warned('shared'));
      for (const laptop of laptops) laptop.merge(laptops[0]);
      for (const [n, [who, what, which]] of moves.entries()) {
        const calls = [...laptops[who].book.calls.keys()];
        MOVES[what](laptops[who], n, calls[which % calls.length], laptops[(who + 1 + (which % 2)) % 3]);
      }
      return laptops.map(({ book }) => book);
    });

  const merge = (a, b) => addEntries(a, [...b.entries.values()]);
  /** All that a screen could show, in the order in which it would. */
  const seen = (book) =>
    JSON.stringify([[...book.entries.keys()].sort(), book.event, book.calls, findMatters(book)], (_, value) =>
      value instanceof Map || value instanceof Set ? [...value] : value,
    );
  const holds = (property) => fc.assert(fc.property(threeBooks, property), { seed: 20261107, numRuns: 100 });

  it('is commutative', () =>
    holds(([a, b]) => {
      expect(seen(merge(a, b))).toBe(seen(merge(b, a)));
    }));
  it('is associative', () =>
    holds(([a, b, c]) => {
      expect(seen(merge(merge(a, b), c))).toBe(seen(merge(a, merge(b, c))));
    }));
  it('is idempotent', () =>
    holds(([a, b]) => {
      expect(seen(merge(merge(a, b), b))).toBe(seen(merge(a, b)));
    }));
  it('gives what reading every entry afresh gives', () =>
    holds(([a, b, c]) => {
      const merged = merge(merge(a, b), c);
      expect(seen(addEntries(emptyBook(EVENT), [...merged.entries.values()].reverse()))).toBe(seen(merged));
    }));
});

describe('after a merge', () => {
  function pair() {
    const [floor, head] = [new SampleLaptop('floor'), new SampleLaptop('head', -600)];
    floor.rule('call', warned('first'));
    head.merge(floor);
    return [floor, head];
  }

  it('a correction made on a slow clock still comes after the ruling', () => {
    const [floor, head] = pair();
    head.record(HEAD, 'call', amended('Later'));
    expect(previewMerge(floor.book, [...head.book.entries.values()])).toMatchObject({
      entries: { length: 1 },
      newCalls: [],
      changedCalls: [{ ruling: { text: 'Later' }, rivals: [] }],
    });
  });

  it.each([0, 1])('two corrections are both kept until the head judge chooses (%i)', (choice) => {
    const [floor, head] = pair();
    floor.record(FLOOR, 'call', amended('Mine'));
    head.record(HEAD, 'call', amended('Yours'));
    head.merge(floor);
    const { rivals } = head.call('call');
    expect(rivals.map(({ body }) => body.ruling.text).sort()).toEqual(['Mine', 'Yours']);
    expect(head.attempt(FLOOR, { on: 'call', body: amended('Over both') })).toMatch(/must settle that first/);

    const body = { type: 'conflict-settled', keep: rivals[choice].hash, reason: 'Asked both' };
    expect(head.attempt(FLOOR, { on: 'call', body })).toMatch(/Only the head judge/);
    head.record(HEAD, 'call', body);
    expect(head.call('call')).toMatchObject({ rivals: [], ruling: rivals[choice].body.ruling, history: { length: 4 } });
  });

  it.each(['upheld', 'overturned'])('of two decisions, the %s one can be kept', (verdict) => {
    const [floor, head] = pair();
    floor.record(APPEALS, 'call', MADE, REVIEW, decided('upheld', null));
    head.record(HEAD, 'call', MADE, REVIEW, decided('overturned', ruling('New')));
    head.merge(floor);
    const keep = head.call('call').rivals.find(({ body }) => body.verdict === verdict).hash;
    head.record(HEAD, 'call', { type: 'conflict-settled', keep, reason: 'Mine' });
    expect(head.call('call')).toMatchObject({
      appeal: { state: verdict },
      ruling: { text: verdict === 'upheld' ? 'Error' : 'New' },
    });
  });

  it.each([
    ['upheld', null, 1],
    ['upheld', ruling('In short', { board: sampleBoard('Run again') }), 1],
    ['overturned', ruling('New'), 0],
  ])('a placeholder that was %s joins its ruling', (verdict, given, standing) => {
    const [floor, head] = [new SampleLaptop('floor'), new SampleLaptop('head', -600)];
    floor.rule('call', warned('first'));
    head.record(HEAD, 'note', placeholder, amended('Shorter'), MADE, REVIEW, decided(verdict, given));
    head.merge(floor);
    expect(findMatters(head.book)).toMatchObject([{ kind: 'placeholder', candidates: [{ id: 'call' }] }]);
    head.record(HEAD, 'note', { type: 'placeholder-joined', call: 'call' });
    expect([...head.book.calls.values()]).toMatchObject([
      {
        id: 'call',
        rivals: [],
        appeal: { state: verdict },
        floorRuling: { text: 'Error' },
        ruling: { penalties: { length: standing } },
      },
    ]);
  });

  it('an upgrade that neither laptop could see is raised, and can be given or waived', () => {
    const [floor, head] = pair();
    floor.rule('second', warned('second'));
    head.rule('third', warned('third'));
    expect([...kinds(floor), ...kinds(head)]).toEqual([]);
    head.merge(floor);
    floor.merge(head);
    const [missed] = findMatters(head.book);
    expect(missed.due).toMatchObject({ standard: 'game-loss' });

    head.attempt(HEAD, upgradeAct(missed));
    floor.record(HEAD, missed.call.id, { type: 'upgrade-waived', penalty: missed.penalty.id, reason: 'Match is over' });
    expect(
      offencesByPerson(head.book)
        .get(ADA.id)
        .map(({ penalty }) => penalty.given),
    ).toEqual(['warning', 'warning', 'game-loss']);
    expect([...kinds(floor), ...kinds(head)]).toEqual([]);
  });

  it.each([
    [true, 1],
    [false, 2],
  ])('a player entered twice is raised, and joining is %s', (same, people) => {
    const [floor, head] = pair();
    floor.record(FLOOR, undefined, listed(ADA.id, ADA.name));
    head.record(HEAD, undefined, listed('again', 'EXAMPLE, Ada', '1001'));
    head.rule('second', warned('second', { id: 'again', name: 'EXAMPLE, Ada' }));
    head.merge(floor);
    expect(findMatters(head.book)).toMatchObject([{ kind: 'namesakes', players: [{ id: 'again' }, { id: ADA.id }] }]);
    head.record(HEAD, undefined, { type: 'players-compared', pairs: [['again', ADA.id]], same });
    expect([kinds(head), head.book.event.players.size, offencesByPerson(head.book).size]).toEqual([[], people, people]);
  });
});
