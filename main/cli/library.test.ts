import { afterEach, expect, test, vi } from 'vitest';
import { scryfallCard } from '../../engine/library/testing/cards';
import { CORE_RULES, comprehensiveRules } from '../../engine/library/testing/documents';
import { scratchLibrary } from '../library/testing/scratch';
import { importCommand, ruleCommand } from './library';

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

async function run(command, ...args) {
  const [out, errors] = ['log', 'error'].map((stream) => vi.spyOn(console, stream).mockImplementation(() => {}));
  await command.parseAsync(args, { from: 'user' });
  return { out: out.mock.calls.join('\n'), errors: errors.mock.calls.join('\n'), exit: process.exitCode ?? 0 };
}

test('import takes the good files, names the refused one and exits 2', async () => {
  const { folder, file } = scratchLibrary();
  expect(await run(importCommand(), file([scryfallCard('Tern')]), file(''), '--library', folder)).toEqual({
    out: 'file-1: Scryfall cards\n  Added: 1 card.\nMagic cards: 1 added, 0 changed, 1 in all.',
    errors: 'file-2 was refused. It is empty.',
    exit: 2,
  });
});

test("rule --json gives a rule and then its subrules, from that game's documents alone", async () => {
  const { folder, add } = scratchLibrary();
  await add(CORE_RULES, comprehensiveRules());
  const { out } = await run(ruleCommand(), 'magic', '101.1', '--json', '--library', folder);
  const edition = { document: 'Magic Comprehensive Rules', version: '2026-04-17' };
  expect(out.split('\n').map((line) => JSON.parse(line))).toEqual([
    { ...edition, number: '101.1', text: 'The tide turns twice a day.' },
    { ...edition, number: '101.1a', text: expect.stringContaining('spring tide') },
  ]);
});

test('rule warns that an old version may be numbered differently', async () => {
  const { folder, add } = scratchLibrary();
  await add(CORE_RULES.replace('2026-10-09', '2026-06-18'));
  const { out } = await run(ruleCommand(), 'riftbound', 'spring', 'tide', '--library', folder);
  expect(out).toBe(
    'Riftbound Core Rules 1.4 (partial) (numbers may differ in 1.5)\n  101.2 A spring tide runs higher.',
  );
});

test('rule says when the library has no rules, and exits 1', async () => {
  const { errors, exit } = await run(ruleCommand(), 'magic', '100', '--library', scratchLibrary().folder);
  expect([errors, exit]).toEqual([expect.stringContaining('no Magic rules'), 1]);
});
