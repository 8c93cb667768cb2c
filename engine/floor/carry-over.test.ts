import { expect, it } from 'vitest';
import { addEntries, emptyBook } from './book';
import { carryOver, hasLooseCalls } from './carry-over';
import { defaultSettings } from './policy';
import { checkEntry } from './seal';
import { details, FLOOR, HEAD, ruling, SampleLaptop, uuid } from './testing';

const OTHER = uuid('another event');
const correction = (text) => ({ type: 'ruling-amended', details: details(), ruling: ruling(text), reason: 'Misheard' });

it('carries a call over with its history, once however often it is asked', () => {
  const [one, two] = [new SampleLaptop('one'), new SampleLaptop('two', -600)];
  one.rule('call', ruling('First'));
  two.merge(one);
  one.record(FLOOR, 'call', correction('Later by the clock'));
  two.record(FLOOR, 'call', correction('Kept'));
  one.merge(two);
  const { hash } = one.call('call').rivals.find(({ body }) => body.ruling.text === 'Kept');
  one.record(HEAD, 'call', { type: 'conflict-settled', keep: hash, reason: 'Was there' });

  const copies = carryOver(one.book, OTHER);
  const book = addEntries(addEntries(emptyBook(OTHER), copies), carryOver(one.book, OTHER));
  expect(copies.map((copy) => checkEntry(copy.written).problem)).toEqual(Array(4).fill(undefined));
  expect(book.calls.get('call')).toMatchObject({ ruling: { text: 'Kept' }, rivals: [] });
  expect(book.calls.get('call').history.map(({ at }) => at)).toEqual(one.call('call').history.map(({ at }) => at));
});

it('leaves the calls of an event that was set up where they are', () => {
  const laptop = new SampleLaptop('one');
  laptop.rule('call', ruling('First'));
  expect(hasLooseCalls(laptop.book)).toBe(true);
  laptop.record(HEAD, undefined, { type: 'event-set', settings: defaultSettings('magic') });
  expect(hasLooseCalls(laptop.book)).toBe(false);
});
