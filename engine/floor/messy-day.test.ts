import { describe, expect, it } from 'vitest';
import { newDraft } from './draft';
import { UNNAMED_JUDGE } from './entry';
import { appealExtension, callExtension, extendedTables } from './extension';
import { dayAct, findMatters, upgradeAct } from './matters';
import { renaming, unsignedEntries } from './people';
import { ADA, BO, details, FLOOR, HEAD, penalty, ruling, SampleLaptop } from './testing';
import { addMinutes } from './time';

const START = details().openedAt;
const ROUND = { round: 1, day: 1, startedAt: START, minutes: 50 };
const MAGIC = { game: 'magic' };
const violation = (id, given = 'warning') =>
  ruling('Slip', { penalties: [penalty(id, ADA, 'game-rule-violation', given, 'magic')] });
const APPEAL = { type: 'appeal-made', by: null, grounds: '' };
const decide = (laptop, on, verdict, extension, given = null) =>
  laptop.record(
    HEAD,
    on,
    { type: 'review-started' },
    { type: 'appeal-decided', verdict, reason: 'So', extension, ruling: given },
  );

describe('upgrades', () => {
  it('count by round before the clock', () => {
    const [right, slow] = [new SampleLaptop('right'), new SampleLaptop('slow', -180)];
    for (const round of [1, 2]) right.rule(`r${round}`, violation(`r${round}`), { ...MAGIC, round });
    slow.rule('r3', violation('r3'), { ...MAGIC, round: 3 });
    right.merge(slow);
    expect(findMatters(right.book)).toMatchObject([{ kind: 'upgrade', call: { id: 'r3' } }]);
  });

  it('come back to the head judge when an appeal takes away their ground', () => {
    const laptop = new SampleLaptop('one');
    for (const [id, given] of [['a'], ['b'], ['c', 'game-loss']]) laptop.rule(id, violation(id, given), MAGIC);
    laptop.record(FLOOR, 'b', APPEAL);
    decide(laptop, 'b', 'overturned', 0, ruling('No error'));
    const [matter] = findMatters(laptop.book);
    expect(matter).toMatchObject({ call: { id: 'c' }, due: { standard: 'warning' } });
    laptop.attempt(HEAD, upgradeAct(matter));
    expect(findMatters(laptop.book)).toEqual([]);
  });

  it('come back when a merge shows that a call was on the next day', () => {
    const laptop = new SampleLaptop('one');
    laptop.rule('a', violation('a'), { ...MAGIC, round: 6 });
    laptop.record(HEAD, undefined, { type: 'round-started', ...ROUND, round: 6, day: 2 });
    const [{ call, day }] = findMatters(laptop.book);
    laptop.attempt(HEAD, dayAct(call, day));
    expect([laptop.call('a').details.day, findMatters(laptop.book)]).toEqual([2, []]);
  });
});

describe('extensions', () => {
  it('add a placeholder’s time to the ruling’s', () => {
    const [floor, head] = [new SampleLaptop('floor'), new SampleLaptop('head')];
    floor.rule('call', ruling('So'), { extension: 5 });
    head.record(
      HEAD,
      'note',
      { type: 'placeholder-logged', details: details(), ruling: ruling('So'), ruledBy: 'Someone' },
      APPEAL,
    );
    decide(head, 'note', 'upheld', 3);
    head.merge(floor);
    head.record(HEAD, 'note', { type: 'placeholder-joined', call: 'call' });
    expect(head.call('call').details.extension).toBe(8);
  });

  it.each([
    [0, 6],
    [35, 6],
    [24 * 60, 2],
  ])('count only the hearing of an appeal made %i minutes later', (later, minutes) => {
    const laptop = new SampleLaptop('one');
    laptop.rule('call', ruling('So'), { extension: 2 });
    laptop.wait(later);
    laptop.record(FLOOR, 'call', APPEAL);
    expect(appealExtension(laptop.book, laptop.call('call'), addMinutes(laptop.now, 4))).toBe(minutes);
  });

  it('count once the minutes in which two calls were open at one table', () => {
    const laptop = new SampleLaptop('one');
    laptop.wait(4);
    laptop.rule('first', ruling('So'), { openedAt: START, extension: 5 });
    laptop.wait(1);
    laptop.rule('second', ruling('So'), { openedAt: addMinutes(START, 2), extension: 5 });
    expect(extendedTables(laptop.book, ROUND)).toMatchObject([{ minutes: 7, mayOverlap: 0 }]);
  });

  it('point out the minutes that two laptops may both have counted', () => {
    const [one, two] = [new SampleLaptop('one'), new SampleLaptop('two')];
    for (const [laptop, opened] of [
      [one, 0],
      [two, 2],
    ]) {
      laptop.wait(opened + 4);
      laptop.rule(`at ${opened}`, ruling('So'), { openedAt: addMinutes(START, opened), extension: 5 });
    }
    one.merge(two);
    expect(extendedTables(one.book, ROUND)).toMatchObject([{ minutes: 10, mayOverlap: 3 }]);
  });

  it.each([
    [20, 2],
    [55, 0],
  ])('give Slow Play at minute %i %i more turns', (minute, extraTurns) => {
    const laptop = new SampleLaptop('one');
    const slow = ruling('Slow', { penalties: [penalty('p', ADA, 'slow-play', 'warning', 'magic')] });
    laptop.rule('call', slow, { ...MAGIC, openedAt: addMinutes(START, minute), extension: 1 });
    expect(extendedTables(laptop.book, ROUND)).toMatchObject([{ extraTurns }]);
  });

  it('make up for lateness', () => {
    const laptop = new SampleLaptop('one');
    laptop.record(HEAD, undefined, { type: 'round-started', ...ROUND });
    const draft = {
      ...newDraft(laptop.book, 'call', addMinutes(START, 5)),
      ...MAGIC,
      penalties: [penalty('p', ADA, 'tardiness', 'game-loss', 'magic')],
    };
    expect(callExtension(laptop.book, draft, addMinutes(START, 6))).toBe(6);
  });
});

it('tells one story where a correction is kept over an overturning', () => {
  const [floor, head] = [new SampleLaptop('floor'), new SampleLaptop('head')];
  floor.rule('call', ruling('First'));
  head.merge(floor);
  floor.record(FLOOR, 'call', {
    type: 'ruling-amended',
    details: details(),
    ruling: ruling('Corrected'),
    reason: 'Typo',
  });
  head.record(HEAD, 'call', APPEAL);
  decide(head, 'call', 'overturned', 0, ruling('Overturned'));
  head.merge(floor);
  const keep = head.call('call').rivals.find(({ body }) => body.type === 'ruling-amended').hash;
  head.record(HEAD, 'call', { type: 'conflict-settled', keep, reason: 'Right after all' });
  expect(head.call('call')).toMatchObject({
    ruling: { text: 'Corrected' },
    decision: undefined,
    appeal: { state: 'set-aside' },
    setAside: [{ body: { type: 'appeal-decided' } }],
  });
});

describe('people', () => {
  const listing = (...people) => ({
    type: 'players-listed',
    players: people.map((person) => ({ ...person, vendorId: null })),
  });

  it('a surname typed alone is offered for joining, and then shows the whole name', () => {
    const [laptop, typed] = [new SampleLaptop('one'), { id: 'typed', name: 'example' }];
    laptop.record(HEAD, undefined, listing(ADA, BO), listing(typed));
    laptop.rule('call', ruling('So'), { players: [typed] });
    expect(findMatters(laptop.book)).toMatchObject([{ players: [ADA, typed] }]);
    laptop.record(HEAD, undefined, { type: 'players-compared', same: true, pairs: [[ADA.id, typed.id]] });
    expect(laptop.call('call').details.players[0].name).toBe(ADA.name);
  });

  it('a player is renamed in every call, and what was written stays', () => {
    const laptop = new SampleLaptop('one');
    laptop.record(HEAD, undefined, listing(ADA, BO));
    laptop.rule('call', violation('p'));
    laptop.attempt(FLOOR, renaming({ ...ADA, vendorId: null }, 'Ada Exemplar'));
    const { ruling: shown, first } = laptop.call('call');
    expect([shown.penalties[0].offender.name, first.written.body.details.players[0].name]).toEqual([
      'Ada Exemplar',
      ADA.name,
    ]);
  });

  it('a player is removed, unless they are in a call', () => {
    const laptop = new SampleLaptop('one');
    laptop.record(HEAD, undefined, listing(ADA, BO));
    laptop.rule('call', ruling('So'), { players: [ADA] });
    expect(laptop.attempt(FLOOR, { body: { type: 'player-removed', player: ADA.id } })).toMatch(/in a call/);
    laptop.record(FLOOR, undefined, { type: 'player-removed', player: BO.id });
    expect([...laptop.book.event.players.keys()]).toEqual([ADA.id]);
  });

  it('a judge is renamed, joined, and given what one laptop left unsigned', () => {
    const [laptop, other, typo] = [
      new SampleLaptop('one'),
      new SampleLaptop('two'),
      { ...FLOOR, id: 'typo', name: 'Smaple Floor' },
    ];
    laptop.record(HEAD, undefined, ...[FLOOR, typo].map((judge) => ({ type: 'judge-listed', judge })));
    laptop.rule('typo', ruling('So'), {}, typo);
    laptop.rule('own', ruling('So'), {}, UNNAMED_JUDGE);
    other.rule('other', ruling('So'), {}, UNNAMED_JUDGE);
    laptop.merge(other);
    laptop.record(
      HEAD,
      undefined,
      { type: 'judge-replaced', judge: 'typo', device: null, by: FLOOR.id },
      { type: 'judge-replaced', judge: UNNAMED_JUDGE.id, device: laptop.device, by: FLOOR.id },
      { type: 'judge-listed', judge: { ...FLOOR, name: 'Flo Sample' } },
    );
    expect(['typo', 'own', 'other'].map((id) => laptop.call(id).ruledBy)).toEqual([
      'Flo Sample',
      'Flo Sample',
      'Unnamed judge',
    ]);
    expect([laptop.book.event.judges.length, unsignedEntries(laptop.book)]).toEqual([1, [[other.device, 1]]]);
  });
});
