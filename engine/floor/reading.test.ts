import { expect, it } from 'vitest';
import { addEntries, readBook } from './book';
import { carryOver } from './carry-over';
import { makeEventFile, parseEventFile } from './event-file';
import { unreadableIn } from './merge';
import { readEntry } from './reading';
import { checkEntry, seal } from './seal';
import { details, EVENT, FLOOR, ruling, SampleLaptop, uuid } from './testing';

const correction = (text) => ({ type: 'ruling-amended', details: details(), ruling: ruling(text), reason: 'Misheard' });

/** A laptop with one ruling, and a correction of it as a later version might write one. */
function withLater(change) {
  const [laptop, later] = [new SampleLaptop('one'), new SampleLaptop('later', 5)];
  laptop.rule('call', ruling('First'));
  later.merge(laptop);
  later.record(FLOOR, 'call', correction('Second'));
  const plain = later.call('call').history[1].written;
  const written = seal({ ...plain, ...change(plain) });
  laptop.book = addEntries(laptop.book, [readEntry(written)]);
  return { laptop, written };
}

it.each([
  ['kind', () => ({ body: { type: 'deck-checked', cards: [{ name: 'Sample', count: 4 }] } })],
  ['kind named like a member of every object', () => ({ body: { type: 'constructor' } })],
  ['version', ({ version }) => ({ version: version + 1 })],
  ['field', ({ body }) => ({ body: { ...body, fix: ['Undo the draw'] } })],
  ['value', ({ body }) => ({ body: { ...body, details: { ...body.details, kind: 'bribery' } } })],
  ['role', ({ judge }) => ({ judge: { ...judge, role: 'scorekeeper' } })],
])('keeps and passes on an entry with a new %s, and reads the rest', (_name, change) => {
  const { laptop, written } = withLater(change);
  const entries = Array.from(laptop.book.entries.values(), (entry) => entry.written);
  const text = makeEventFile({ event: EVENT, device: laptop.device, exportedAt: details().openedAt, entries });
  const book = readBook(EVENT, parseEventFile(text).value.entries);

  expect(JSON.stringify(book.entries.get(written.hash).written)).toBe(JSON.stringify(written));
  expect(unreadableIn(book)).toBe(1);
  expect(book.calls.get('call').ruling.text).toBe('First');
  expect(book.calls.get('call').history.map(({ body }) => body.type)).toEqual(['ruling-given', 'unreadable']);
});

it('reads an entry with a new field beside its body, which the hash covers', () => {
  const { laptop, written } = withLater(() => ({ signature: 'abc' }));
  expect(laptop.call('call').ruling.text).toBe('Second');
  expect(checkEntry(written)).toEqual({ value: written });
  expect(checkEntry({ ...written, signature: 'abd' }).problem).toMatch(/altered/);
});

it('does not claim to have seen an entry that it cannot read', () => {
  const { laptop } = withLater(({ version }) => ({ version: version + 1 }));
  laptop.record(FLOOR, 'call', correction('Third'));
  const { history, first, ruling } = laptop.call('call');
  expect(ruling.text).toBe('Third');
  expect(history.find(({ body }) => body.ruling?.text === 'Third').follows).toEqual([first.hash]);
});

it('carries an unreadable entry into another event with its body and version', () => {
  const { laptop, written } = withLater(() => ({ version: 7, body: { type: 'deck-checked', cards: 60 } }));
  expect(carryOver(laptop.book, uuid('other'))[1].written).toMatchObject({ version: 7, body: written.body });
});
