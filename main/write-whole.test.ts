import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeWhole, writeWholeSync } from './write-whole';

const held = Object.assign(new Error('operation not permitted'), { code: 'EPERM', syscall: 'rename' });
let folder = '';

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'floorjudge-held-'));
});
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

test('a file that is held for a moment is written', async () => {
  vi.spyOn(fs, 'rename').mockImplementationOnce((_from, _to, done) => done(held));
  vi.spyOn(fs, 'renameSync').mockThrowOnce(held);
  await writeWhole(join(folder, 'one'), 'text');
  writeWholeSync(join(folder, 'two'), 'text');
  expect(fs.readdirSync(folder)).toEqual(['one', 'two']);
});

test('one that stays held is left as it was, and the cause is named', async () => {
  vi.spyOn(fs, 'rename').mockImplementation((_from, _to, done) => done(held));
  await expect(writeWhole(join(folder, 'one'), 'text')).rejects.toThrow('Another program has the file open.');
  expect(fs.readdirSync(folder)).toEqual([]);
});
