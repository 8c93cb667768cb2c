import { createHash } from 'node:crypto';
import { copyFile, cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { makeEventFile } from '../engine/floor/event-file';
import { seal } from '../engine/floor/seal';
import type { App } from './support/app';
import { button, exportEvent, mergeFile, openRuling, openTab, panel, saveFile } from './support/floor';
import { storedRows } from './support/stores';
import { expect, test } from './support/test';

/** One event in version 1 of each store, with every type of entry. These files never change. */
const FIXTURES = join(import.meta.dirname, 'fixtures', 'records-1');
const EVENT_FILE = join(FIXTURES, 'event.fjevent');
const json = async (file: string) => JSON.parse(await readFile(file, 'utf8'));

async function reportOf(app: App) {
  await app.goTo('Reports');
  return saveFile(app, 'Export Markdown', test.info().outputPath('report.md'));
}

async function expectWhole(app: App) {
  await app.goTo('Calls');
  await expect(app.page.getByRole('table', { name: 'Rulings' }).getByRole('row')).toContainText([
    /Play on.*Overturned/,
    /Mystic Poro has 1 Might.*Appeal withdrawn/,
    /Too slow, twice.*No penalty/,
    /The enchantments are creatures.*Warning/,
  ]);
  await openRuling(app, 'Mystic Poro has 1 Might');
  await expect(panel(app.page, 'Answer')).toContainText('Mystic Poro has 1 Might');
  await expect(panel(app.page, 'Effect log')).toContainText(/10:00:00.*Eclipse/);
  await openRuling(app, 'The enchantments are creatures');
  await expect(panel(app.page, 'Ruling')).toContainText(
    /Looker On \(spectator\).*A judge misled them.*Back-up.*613\.8/,
  );
  await expect(panel(app.page, 'Answer')).toContainText('Humility');
  const report = await readFile(await reportOf(app), 'utf8');
  expect(report).toMatch(/Layers.*Opalescence.*Mystic Poro/s);
  const exported = await json(await exportEvent(app, test.info().outputPath('again.fjevent')));
  expect(exported.entries).toEqual((await json(EVENT_FILE)).entries);
}

/** Replaces the database with one of the given version, laid out as version 1 was. */
async function plantDatabase(app: App, version: number) {
  await app.page.evaluate(
    async ({ rows, version }) => {
      const settled = (request: IDBRequest) => new Promise((resolve) => request.addEventListener('success', resolve));
      await settled(indexedDB.deleteDatabase('floorjudge'));
      const opening = indexedDB.open('floorjudge', version * 10);
      opening.onupgradeneeded = () => {
        const stores = Object.fromEntries(
          Object.entries({ entries: 'hash', drafts: 'id', desks: 'event' }).map(([name, keyPath]) => [
            name,
            opening.result.createObjectStore(name, { keyPath }),
          ]),
        );
        stores.entries.createIndex('[event+thread]', ['event', 'thread']);
        stores.drafts.createIndex('event', 'event');
        for (const [name, store] of Object.entries(stores)) for (const row of rows[name]) store.add(row);
      };
      await settled(opening);
    },
    { rows: await json(join(FIXTURES, 'database.rows')), version },
  );
  await app.restart();
}

test('an event file of version 1 opens whole', async ({ app }) => {
  await mergeFile(app, EVENT_FILE);
  await expectWhole(app);
});

test('a journal of version 1 opens whole', async ({ app }) => {
  await app.quit();
  const [name] = (await readdir(FIXTURES)).filter((file) => file.endsWith('.journal'));
  await copyFile(join(FIXTURES, name), join(app.dataDir, 'journal', name));
  await app.start();
  await expectWhole(app);
});

async function plantOpenCall(app: App, version: number) {
  await app.quit();
  const file = join(app.dataDir, 'open-calls', `${createHash('sha256').update('open').digest('hex')}.json`);
  const text = JSON.stringify({ ...(await json(join(FIXTURES, 'open-call.copy'))), version });
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
  await app.start();
  return { file, text };
}

test('the copy of an open call of version 1 opens whole', async ({ app }) => {
  const { text } = await plantOpenCall(app, 1);
  await expect(app.page.getByRole('navigation', { name: 'Open calls' })).toContainText('Table 7');
  expect(await storedRows(app.page, 'drafts')).toEqual([JSON.parse(text).draft]);
});

test('the copy of an open call of a newer version is refused, and left as it was', async ({ app }) => {
  const { file, text } = await plantOpenCall(app, 2);
  await expect(app.page.getByText('written by a newer version')).toBeVisible();
  await app.quit();
  expect(await readFile(file, 'utf8')).toBe(text);
});

test('a database of version 1 opens whole, with its open call', async ({ app }) => {
  await plantDatabase(app, 1);
  await expect(app.page.getByRole('navigation', { name: 'Open calls' })).toContainText('Table 7');
  await expectWhole(app);
});

test('a database of a newer version is refused, and left as it was', async ({ app }) => {
  await plantDatabase(app, 2);
  await expect(app.page.getByText('written by a newer version')).toBeVisible();
  expect(await app.page.evaluate(() => indexedDB.databases())).toEqual([{ name: 'floorjudge', version: 20 }]);
  expect(await storedRows(app.page, 'entries')).toHaveLength((await json(EVENT_FILE)).entries.length);
});

/** Each was written by a build of that release, driven as a judge would. */
for (const release of ['release-0.1.0', 'release-0.2.0']) {
  const folder = join(import.meta.dirname, 'fixtures', release);
  const expectAll = async (app: App) => {
    await openRuling(app, 'Mystic Poro has 1 Might');
    await expect(panel(app.page, 'Effect log')).toContainText('Eclipse');
    await button(app.page, 'Run again').click();
    await expect(app.page.getByRole('dialog')).toContainText(/No difference.*ruled by engine 0\..*Today’s is engine/);
    await app.page.keyboard.press('Escape');
    await openRuling(app, 'Humility');
    await expect(panel(app.page, 'Ruling')).toContainText(/Upheld.*Warning Zoë Example/);
    const exported = await json(await exportEvent(app, test.info().outputPath('again.fjevent')));
    expect(exported.entries).toEqual((await json(join(folder, 'event.fjevent'))).entries);
  };

  for (const stores of [['IndexedDB'], ['journal', 'open-calls']]) {
    test(`${stores.join(' and ')} of ${release} open whole`, async ({ launch }) => {
      for (const store of stores)
        await cp(join(folder, 'data', store), test.info().outputPath('laptop', store), { recursive: true });
      const app = await launch('laptop');
      await expect(app.page.getByRole('navigation', { name: 'Open calls' })).toContainText('Table 7');
      await expectAll(app);
    });
  }

  test(`a backup of ${release} opens whole`, async ({ app }) => {
    await mergeFile(app, join(folder, 'backup.fjevent'));
    await expectAll(app);
  });
}

test('the decklists, tables and ticks of release-0.2.0 open whole', async ({ app }) => {
  const file = join(import.meta.dirname, 'fixtures', 'release-0.2.0', 'round.fjevent');
  await mergeFile(app, file);
  await app.goTo('Round');
  await expect(app.page.getByText('21 of 60 tables still out')).toBeVisible();
  await openTab(app.page, 'Decklists');
  await expect(app.page.getByRole('link', { name: 'Cy Sample' })).toBeVisible();
  await openTab(app.page, 'Scorekeeper');
  await expect(panel(app.page, '2 waiting')).toBeVisible();
  const exported = await json(await exportEvent(app, test.info().outputPath('again.fjevent')));
  expect(exported.entries).toEqual((await json(file)).entries);
});

test('an entry from a later version goes through a merge and an export unharmed', async ({ app }) => {
  const file = await json(EVENT_FILE);
  const later = seal({
    ...file.entries[0],
    id: crypto.randomUUID(),
    thread: 'later',
    version: 9,
    body: { type: 'not-yet-invented', more: [1] },
  });
  const path = test.info().outputPath('later.fjevent');
  await writeFile(path, makeEventFile({ ...file, entries: [...file.entries, later] }));
  await mergeFile(app, path);
  await app.restart();
  await expect(app.page.getByText('Update needed')).toBeVisible();
  await openRuling(app, 'Mystic Poro has 1 Might');
  const exported = await json(await exportEvent(app, test.info().outputPath('again.fjevent')));
  expect(exported.entries).toContainEqual(later);
  expect(exported.entries).toHaveLength(file.entries.length + 1);
});
