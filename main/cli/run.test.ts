import { afterEach, expect, test, vi } from 'vitest';
import { scratchLibrary } from '../library/testing/scratch';
import { runFiles } from './run';

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

const BEARS = 'game: magic\nboard:\n  - {id: bears, card: Grizzly Bears}\n';

function run(texts, options = { json: true }) {
  const { folder, file } = scratchLibrary();
  const [out, errors] = ['log', 'error'].map((stream) => vi.spyOn(console, stream).mockImplementation(() => {}));
  runFiles(
    texts.map((text) => (text === null ? `${folder}/missing.yaml` : file(text))),
    { ...options, library: folder },
  );
  return { out: out.mock.calls.flat(), errors: errors.mock.calls.flat(), exit: process.exitCode };
}

test('an expectation that is met exits with 0, and one that is not with 1', () => {
  expect(run([`${BEARS}expect: {objects: {bears: {power: 2}}}`]).exit).toBe(0);
  expect(run([`${BEARS}expect: {objects: {bears: {power: 3}}}`])).toMatchObject({
    exit: 1,
    errors: [expect.stringContaining('objects.bears.power: expected 3, got 2')],
  });
});

test('there is one result a line, in order, with the invalid ones, and those exit with 2', () => {
  const { out, exit } = run([`${BEARS}---\n${BEARS.replace('Bears', 'Bars')}`, null, BEARS]);
  expect(out.map((line) => JSON.parse(line))).toMatchObject([
    { status: 'ruled' },
    { status: 'invalid', error: expect.stringMatching(/^line 7: board 1, card: .*Did you mean "Grizzly Bears"/) },
    { status: 'invalid', error: expect.stringContaining('The file cannot be read') },
    { status: 'ruled' },
  ]);
  expect(exit).toBe(2);
});

test('without --json the title and the explanation are printed', () => {
  expect(run([`title: Two bears\n${BEARS}`], {}).out).toEqual([
    expect.stringMatching(/^Two bears\n\nEverything is as printed\./),
  ]);
});
