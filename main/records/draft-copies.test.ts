import { randomUUID } from 'node:crypto';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { DraftCopies } from './draft-copies';

const [event, other] = [randomUUID(), randomUUID()];
let root: string;
let folder: string;
let copies: DraftCopies;
const read = async () => JSON.parse((await copies.read()).drafts);
beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'floorjudge-'));
  folder = join(root, 'open-calls');
  copies = new DraftCopies(folder);
});
afterEach(() => rm(root, { recursive: true }));

it('keeps the last state of a call, until it is discarded', async () => {
  expect(await read()).toEqual([]);
  await Promise.all(['H', 'Half', 'Half a ruling'].map((text) => copies.put({ id: 'one', event, text })));
  expect(await read()).toEqual([{ id: 'one', event, text: 'Half a ruling' }]);
  await Promise.all([copies.put({ id: 'one', event }), copies.discard('one')]);
  expect(await read()).toEqual([]);
});

it('does not let an id name a path', async () => {
  await copies.put({ id: '../escaped', event });
  expect(await readdir(root)).toEqual(['open-calls']);
  expect(await read()).toEqual([{ id: '../escaped', event }]);
});

it('passes over a torn file, and removes it with an event, leaving the other events’ calls', async () => {
  await copies.put({ id: 'one', event });
  await copies.put({ id: 'two', event: other });
  await writeFile(join(folder, 'torn.json'), '{"format": "floorjudge-open-call", "ver');
  expect(await read()).toHaveLength(2);
  await copies.forget(event);
  expect(await read()).toEqual([{ id: 'two', event: other }]);
  expect(await readdir(folder)).toHaveLength(1);
});
