import { expect, it } from 'vitest';
import { makeEventFile, parseEventFile } from './event-file';
import { seal } from './seal';
import { details, EVENT, ruling, SampleLaptop, uuid } from './testing';

const laptop = new SampleLaptop('one');
laptop.rule('a', ruling('It has 1 Might'));
laptop.rule('b', ruling('Zoë keeps it'));
const entries = Array.from(laptop.book.entries.values(), ({ written }) => written);
const file = { event: EVENT, device: laptop.device, exportedAt: details().openedAt, entries };
const text = makeEventFile(file);

function edited(edit) {
  const data = JSON.parse(text);
  edit(data);
  return JSON.stringify(data);
}

it('reads back what was written, even after an editor has laid it out again', () => {
  expect(parseEventFile(text)).toEqual({ value: file });
  expect(parseEventFile(`\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`)).toEqual({
    value: file,
  });
});

it('does not mind the order of the keys', () => {
  const reversed = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
  expect(parseEventFile(JSON.stringify(reversed))).toEqual({ value: file });
});

const { hash: _, ...content } = entries[0];
it.each([
  ['empty', '', /not a Floorjudge event file/],
  ['another kind of file', 'Name,Table\nAda,1', /not a Floorjudge event file/],
  ['cut short', text.slice(0, -40), /damaged or was cut short/],
  ['nested without end', `{"format":"floorjudge-event","entries":${'['.repeat(1000)}`, /nest more than 200 deep/],
  ['without an entry', edited((data) => data.entries.pop()), /incomplete: it lacks 1 entry/],
  [
    'without an entry or its line of the manifest',
    edited((data) => data.entries.pop() && data.manifest.pop()),
    /manifest does not match/,
  ],
  ['with a changed ruling', text.replace('1 Might', '5 Might'), /Entry 1 .* altered/],
  ['with an added entry', edited((data) => data.entries.push(seal({ ...content, id: uuid('added') }))), /altered/],
  ['with an entry of another event', makeEventFile({ ...file, event: uuid('other') }), /altered/],
  ['with a malformed entry', edited((data) => delete data.entries[1].judge), /Entry 2 .* malformed \(judge/],
  ['of a newer format', edited((data) => data.version++), /newer version/],
  ['with an entry whose version was changed', edited((data) => data.entries[0].version++), /Entry 1 .* altered/],
])('refuses a file that is %s', (_name, bad, cause) => {
  expect(parseEventFile(bad)).toEqual({ problem: expect.stringMatching(cause) });
});
