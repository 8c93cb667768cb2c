import { appendFile, cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { parseEventFile } from '../../engine/floor/event-file';
import { EVENT, ruling, SampleLaptop } from '../../engine/floor/testing';
import { writeBackup } from './backup-file';
import { Backups } from './backups';
import { Exports } from './exports';
import { Journal } from './journal';

const laptop = new SampleLaptop('one');
for (const text of ['First', 'Second\u2028line\nbreak', 'Third']) laptop.rule(text, ruling(text));
const [first, second, third] = Array.from(laptop.book.entries.values(), ({ written }) => written);

let folder: string;
let journal: Journal;
const file = () => join(folder, 'journal', `${EVENT}.journal`);
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'floorjudge-'));
  journal = new Journal(join(folder, 'journal'));
  await journal.append(EVENT, [first, second]);
});
afterEach(() => rm(folder, { recursive: true }));

it('gives back what was appended, once each, under one device id', async () => {
  await Promise.all([journal.append(EVENT, [third]), journal.append(EVENT, [first])]);
  expect(JSON.parse(await journal.read(EVENT))).toEqual([first, second, third]);
  const device = await journal.device();
  expect(device).toMatch(/^[\da-f-]{36}$/);
  expect(await new Journal(join(folder, 'journal')).device()).toBe(device);
});

it('loses nothing written after a torn line, and reports the damage once', async () => {
  await appendFile(file(), '0123456789abcdef half a li');
  await journal.append(EVENT, [third]);
  expect(await journal.inventory()).toMatchObject({
    damaged: 1,
    events: { [EVENT]: [first.hash, second.hash, third.hash] },
  });
  expect(await journal.inventory()).toMatchObject({ damaged: 0 });
});

it('sets a changed line aside, and keeps the damaged file', async () => {
  await writeFile(file(), (await readFile(file(), 'utf8')).replace('"text":"First"', '"text":"Worst"'));
  expect(await journal.inventory()).toMatchObject({ damaged: 1, events: { [EVENT]: [second.hash] } });
  expect(await readFile(file().replace(/journal$/, 'damaged'), 'utf8')).toContain('Worst');
});

it('reads a journal whose line ends an editor has changed', async () => {
  await writeFile(file(), (await readFile(file(), 'utf8')).replaceAll('\n', '\r\n'));
  expect(await journal.inventory()).toMatchObject({ damaged: 0, events: { [EVENT]: [first.hash, second.hash] } });
});

it('leaves a newer journal untouched', async () => {
  await writeFile(file(), 'floorjudge-journal 2\nanother form\n');
  expect(await journal.inventory()).toMatchObject({ isNewer: true });
  expect(await readFile(file(), 'utf8')).toBe('floorjudge-journal 2\nanother form\n');
});

it('keeps only an empty tombstone of a deleted event, until it is imported again', async () => {
  await journal.delete(EVENT);
  expect(await readdir(join(folder, 'journal'))).toEqual([`${EVENT}.deleted`]);
  expect(await journal.inventory()).toMatchObject({ events: {}, deleted: [EVENT] });
  await journal.append(EVENT, [third]);
  expect(await journal.inventory()).toMatchObject({ events: { [EVENT]: [third.hash] }, deleted: [] });
});

const backupsOf = (one = journal, data = folder) => new Backups(one, join(data, 'backups.json'), writeBackup);
const shelves = async (stick = folder) => (await readdir(stick)).filter((name) => name.startsWith('Floorjudge'));

it('is backed up as event files, the last five kept, until the event is deleted', async () => {
  const backups = backupsOf();
  await backups.setFolder(folder);
  for (let round = 0; round < 7; round++) await backups.flush(EVENT);
  await backups.flush();
  const shelf = join(folder, ...(await shelves()));
  expect(await readdir(shelf)).toEqual([3, 4, 5, 6, 7].map((number) => `00000${number}.fjevent`));
  expect(parseEventFile(await readFile(join(shelf, '000007.fjevent'), 'utf8')).value.entries).toEqual([first, second]);
  await backups.forget(EVENT);
  expect(await shelves()).toEqual([]);
});

it('says so when the backup folder has gone, and makes the backup up at a later start', async () => {
  const [backups, stick] = [backupsOf(), join(folder, 'stick')];
  await backups.setFolder(stick);
  await backups.flush();
  expect((await backups.status()).problem).toMatch(/unplugged/);
  expect(await readdir(folder)).not.toContain('stick');
  await mkdir(stick);
  await backupsOf().flush();
  expect(await shelves(stick)).toHaveLength(1);
});

it('takes a copied data folder for another laptop, which leaves the first one’s backups alone', async () => {
  const [stick, copy] = await Promise.all(
    ['stick', 'copy'].map((name) => mkdtemp(join(tmpdir(), `floorjudge-${name}-`))),
  );
  await backupsOf().setFolder(stick);
  await backupsOf().flush();
  const [own] = await shelves(stick);
  await cp(folder, copy, { recursive: true });
  const twin = new Journal(join(copy, relative(folder, dirname((await journal.files())[0].file))));
  for (let round = 0; round < 7; round++) await backupsOf(twin, copy).flush(EVENT);
  expect(await twin.device()).not.toBe(await journal.device());
  expect(await readdir(join(stick, own))).toEqual(['000001.fjevent']);
  await Promise.all([stick, copy].map((made) => rm(made, { recursive: true })));
});

it('removes what a kill left of an export', async () => {
  const [note, left] = [join(folder, 'note'), join(folder, 'report.pdf.4711')];
  await Promise.all([writeFile(note, left), writeFile(left, 'half')]);
  await new Exports(note).clearUp();
  expect(await readdir(folder)).not.toContain('report.pdf.4711');
});
