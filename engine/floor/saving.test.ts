import { expect, it } from 'vitest';
import { draftFrom, newDraft } from './draft';
import { finishDraft } from './saving';
import { ADA, details, FLOOR, HEAD, penalty, ruling, SampleLaptop, sampleBoard } from './testing';
import { addMinutes } from './time';

const { openedAt } = details();
const now = addMinutes(openedAt, 3);

function save(laptop, draft, answer, judge = FLOOR) {
  const acts = finishDraft(laptop.book, draft, { now, answer });
  return acts.problem ?? laptop.attempt(judge, ...acts.value);
}

it('takes its extension from the clock, and lists a player who was typed in', () => {
  const laptop = new SampleLaptop('one');
  save(laptop, {
    ...newDraft(laptop.book, 'call', openedAt),
    text: ' Yes ',
    table: '07',
    players: [{ id: '', name: '' }, ADA],
  });
  expect(laptop.call('call')).toMatchObject({
    ruling: { text: 'Yes' },
    details: { table: '7', extension: 3, players: [{ ...ADA, seat: 1 }] },
  });
  expect(draftFrom(laptop.book, laptop.call('call'), 'correct').players[1]).toEqual(ADA);
  expect([...laptop.book.event.players.keys()]).toEqual([ADA.id]);
});

it('keeps both times of a paper slip, and runs no clock for it', () => {
  const laptop = new SampleLaptop('one', 120);
  save(laptop, { ...newDraft(laptop.book, 'call', openedAt), text: 'Yes', fromSlip: true });
  expect(laptop.call('call')).toMatchObject({
    details: { openedAt, extension: 0 },
    first: { at: addMinutes(openedAt, 121) },
  });
});

it('credits a slip to its judge, so that it can be appealed though the head judge typed it', () => {
  const laptop = new SampleLaptop('one');
  save(
    laptop,
    { ...newDraft(laptop.book, 'call', openedAt), text: 'Yes', fromSlip: true, ruledBy: FLOOR },
    undefined,
    HEAD,
  );
  expect(laptop.call('call')).toMatchObject({ ruledBy: FLOOR.name, first: { judge: HEAD } });
  expect(laptop.attempt(HEAD, { on: 'call', body: { type: 'appeal-made', by: null, grounds: '' } })).toBeUndefined();
});

it('will not guess between namesakes', () => {
  const laptop = new SampleLaptop('one');
  laptop.record(HEAD, undefined, {
    type: 'players-listed',
    players: ['1', '2'].map((id) => ({ id, name: ADA.name, vendorId: id })),
  });
  expect(save(laptop, { ...newDraft(laptop.book, 'call', openedAt), text: 'Yes', players: [ADA] })).toMatch(
    /Which Ada Example/,
  );
});

it.each([
  ['upheld', 'First', 1],
  ['overturned', 'Engine’s words', 0],
])('keeps both boards when a ruling is %s on a changed one', (verdict, text, standing) => {
  const laptop = new SampleLaptop('one');
  const [original, { answer, ...board }] = [sampleBoard('One'), sampleBoard('Two')];
  laptop.rule('call', ruling('First', { board: original, penalties: [penalty('p', ADA, 'slow-play')] }));
  laptop.record(FLOOR, 'call', { type: 'appeal-made', by: null, grounds: '' });
  const draft = {
    ...draftFrom(laptop.book, laptop.call('call'), 'decide'),
    verdict,
    reason: 'So',
    board,
    text: null,
    penalties: [],
  };
  expect(save(laptop, draft, { saved: answer, text: 'Engine’s words' }, HEAD)).toBeUndefined();
  expect(laptop.call('call')).toMatchObject({
    floorRuling: { board: original },
    ruling: { text, board: { answer }, penalties: { length: standing } },
  });
});

it('refuses a ruling that is too long, and does not cut it short', () => {
  expect(() => new SampleLaptop('one').rule('call', ruling('x'.repeat(10_001)))).toThrow(
    'The field “text” is longer than 10,000 characters.',
  );
});
