import { once } from 'node:events';
import { mkdir, readdir, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scryfallCard } from '../engine/library/testing/cards';
import type { App } from './support/app';
import { jot, openBoard } from './support/board';
import { crashNextWorker, dieBeforeNextRename, failNextAppend, holdFolders, stallNextFlush } from './support/faults';
import {
  button,
  confirm,
  exportEvent,
  field,
  mergeFile,
  openEventFile,
  panel,
  saveCall,
  takeCall,
  typeCall,
} from './support/floor';
import { largeEvent } from './support/large-event';
import { spawnElectron } from './support/launch';
import { importFiles } from './support/library';
import { SmallDisk } from './support/small-disk';
import { copiedDrafts, journalFile, storedRows } from './support/stores';
import { expect, test } from './support/test';

async function takeTwoCalls(app: App) {
  await takeCall(app.page, '1', 'First ruling');
  await takeCall(app.page, '2', 'Second ruling');
}

async function expectRulings(app: App, ...texts: string[]) {
  await app.goTo('Calls');
  await expect(app.page.getByRole('cell', { name: / ruling$/ })).toHaveText(texts);
}

async function databaseFiles({ dataDir }: App) {
  const found = await readdir(join(dataDir, 'IndexedDB'), { recursive: true, withFileTypes: true });
  return found.filter((item) => item.isFile()).map((item) => join(item.parentPath, item.name));
}

async function resumeCall(app: App, table: string) {
  await app.goTo('Calls');
  await app.page
    .getByRole('navigation', { name: 'Open calls' })
    .getByRole('link', { name: `Table ${table}` })
    .click();
}

const DAMAGE: [string, (app: App) => Promise<unknown>, string][] = [
  [
    'a deleted database',
    (app) => rm(join(app.dataDir, 'IndexedDB'), { recursive: true }),
    'Restored 2 entries to the database from the journal. Restored 1 open call',
  ],
  [
    'a corrupted database',
    async (app) => Promise.all((await databaseFiles(app)).map((file) => writeFile(file, 'not a database'))),
    'Restored 2 entries to the database from the journal. Restored 1 open call',
  ],
  [
    'a missing journal',
    (app) => rm(join(app.dataDir, 'journal'), { recursive: true }),
    'Restored 2 entries to the journal',
  ],
  [
    'a torn journal',
    async ({ dataDir }) =>
      truncate(await journalFile(dataDir), (await readFile(await journalFile(dataDir))).length - 50),
    'Set aside 1 damaged line of the journal. Restored 1 entry to the journal',
  ],
  [
    'a damaged journal',
    async ({ dataDir }) =>
      writeFile(
        await journalFile(dataDir),
        (await readFile(await journalFile(dataDir), 'utf8')).replace('First', 'Worst'),
      ),
    'Set aside 1 damaged line of the journal. Restored 1 entry to the journal',
  ],
];

for (const [fault, cause, message] of DAMAGE) {
  test(`${fault} is mended from the other store, and the app says so`, async ({ app }) => {
    await takeTwoCalls(app);
    await typeCall(app.page, '3', 'Half a ruling');
    await expect.poll(() => copiedDrafts(app.dataDir)).toMatchObject([{ text: 'Half a ruling' }]);
    await app.quit();
    await cause(app);
    await app.start();
    await expect(app.page.getByText(message)).toBeVisible();
    await expectRulings(app, 'Second ruling', 'First ruling');
    expect(await storedRows(app.page, 'entries')).toHaveLength(2);
    expect(await readFile(await journalFile(app.dataDir), 'utf8')).toMatch(/^(?=.*First ruling)(?=.*Second ruling)/s);
    await resumeCall(app, '3');
    await expect(field(app.page, 'Ruling')).toHaveValue('Half a ruling');
  });
}

test('a kill keeps saved rulings and open calls', async ({ app }) => {
  await takeTwoCalls(app);
  await typeCall(app.page, '3', 'Half a ruling');
  await expect.poll(() => storedRows(app.page, 'drafts')).toMatchObject([{ text: 'Half a ruling' }]);
  await app.kill();
  await app.start();
  await resumeCall(app, '3');
  await saveCall(app.page);
  await expectRulings(app, 'Half a ruling', 'Second ruling', 'First ruling');
});

test('a save is not announced before it is flushed, and a kill then leaves it there once', async ({ app }) => {
  await takeCall(app.page, '1', 'First ruling');
  await typeCall(app.page, '2', 'Second ruling');
  const flushBegun = await stallNextFlush(app);
  await app.page.keyboard.press('ControlOrMeta+S');
  await flushBegun();
  await expect(field(app.page, 'Ruling')).toHaveValue('Second ruling');
  expect(await storedRows(app.page, 'entries')).toHaveLength(1);
  await app.kill();
  await app.start();
  await expect(app.page.getByText('Restored 1 entry to the database')).toBeVisible();
  await expectRulings(app, 'Second ruling', 'First ruling');
  await expect(app.page.getByRole('navigation', { name: 'Open calls' })).toBeHidden();
});

test('a call taken while the records are still opening is saved after them', async ({ app }) => {
  const file = test.info().outputPath('event.fjevent');
  await writeFile(file, largeEvent(20, 10, 10));
  await mergeFile(app, file);
  const release = await holdFolders(app);
  await app.page.reload();
  await expect(app.page.getByText('Opening the records')).toBeVisible();
  await typeCall(app.page, '1', 'An early ruling');
  await expect(field(app.page, 'Player A')).toHaveValue(/Sample Player/);
  await app.page.keyboard.press('ControlOrMeta+S');
  await release();
  await expect(panel(app.page, 'History')).toBeVisible();
  await app.quit();
  await rm(await journalFile(app.dataDir));
  await app.start();
  await expect(app.page.getByText(/Restored \d+ entries to the journal/)).toBeVisible();
  await expect(panel(app.page, '11 rulings')).toContainText('An early ruling');
});

test('a kill during an import leaves the library as it was, and importing again completes it', async ({ app }) => {
  const library = join(app.dataDir, 'library');
  const [few, many] = [1, 300].map((length) => Array.from({ length }, (_, n) => scryfallCard(`Tern ${n}`)));
  await importFiles(app, few);
  await confirm(app.page, 'Done');
  const before = await readdir(library);
  await dieBeforeNextRename(app);
  const died = once(app.electron.process(), 'exit');
  await importFiles(app, many).catch(() => {});
  await died;
  await app.start();
  await expect(app.page.getByText('An import into the library was cut short')).toBeVisible();
  expect(await readdir(library)).toEqual(before);
  await importFiles(app, many);
  await expect(app.page.getByRole('dialog')).toContainText('299 added');
});

test('a crashed worker is reported, and the work can be done again', async ({ app }) => {
  const { page } = app;
  await crashNextWorker(app);
  await importFiles(app, [scryfallCard('Tern')]);
  await expect(page.getByText('The library stopped before it had finished. It is as it was.')).toBeVisible();
  await importFiles(app, [scryfallCard('Tern')]);
  await expect(page.getByRole('dialog')).toContainText('1 added');
  await confirm(page, 'Done');

  await openBoard(page, 'Riftbound');
  await jot(page, 'a mystic poro left', 'b plays eclipse on poro');
  await expect(field(page, 'Ruling')).toHaveValue(/Mystic Poro/);
  await crashNextWorker(app);
  await button(page, 'Every outcome').click();
  await expect(page.getByRole('dialog')).toContainText('ran out of memory');
  await page.keyboard.press('Escape');
  await saveCall(page);
  await expect(panel(page, 'Ruling')).toContainText('Mystic Poro');
});

test('a second instance exits, and the first goes on saving', async ({ app }) => {
  await takeCall(app.page, '1', 'First ruling');
  expect(await once(spawnElectron(app.dataDir), 'exit')).toEqual([0, null]);
  await takeCall(app.page, '2', 'Second ruling');
  await app.restart();
  await expectRulings(app, 'Second ruling', 'First ruling');
});

test('a kill during a merge loses nothing, and merging again completes it', async ({ app }) => {
  const file = test.info().outputPath('large.fjevent');
  await writeFile(file, largeEvent(200, 1000, 100));
  const preview = await openEventFile(app, file);
  const flushBegun = await stallNextFlush(app);
  await button(preview, 'Merge').click();
  await flushBegun();
  await app.kill();
  await truncate(await journalFile(app.dataDir), 500_000);
  await app.start();
  await expect(app.page.getByText('The merge of large.fjevent was cut short')).toBeVisible();
  await mergeFile(app, file);
  await app.restart();
  await expect(panel(app.page, '1,000 rulings')).toBeVisible();
  await expect(app.page.getByText('was cut short')).toBeHidden();
});

for (const [code, message] of [
  ['ENOSPC', 'The disk is full'],
  ['EROFS', 'The disk is read-only'],
]) {
  test(`a save that fails with ${code} says so, keeps the work, and can be tried again`, async ({ app }) => {
    await takeCall(app.page, '1', 'First ruling');
    await typeCall(app.page, '2', 'Second ruling');
    await failNextAppend(app, code);
    await app.page.keyboard.press('ControlOrMeta+S');
    await expect(app.page.getByText(`Not saved. ${message}`)).toBeVisible();
    await expect(field(app.page, 'Ruling')).toHaveValue('Second ruling');
    await saveCall(app.page);
    await app.restart();
    await expectRulings(app, 'Second ruling', 'First ruling');
    await expect(app.page.getByText('damaged')).toBeHidden();
  });
}

test.describe('on a real disk', () => {
  test.skip(!SmallDisk.isPossible, 'This system lets no test mount a disk of its own.');
  let disk: SmallDisk;
  test.beforeEach(async () => {
    disk = await SmallDisk.mount(test.info().outputPath('laptop'));
  });
  test.afterEach(() => disk.unmount());

  for (const [state, cause] of [
    ['full', 'fill'],
    ['read-only', 'makeReadOnly'],
  ] as const) {
    test(`that is ${state}, a save is refused, the app still opens and exports, and nothing is lost`, async ({
      launch,
    }) => {
      // Too long for the room that is left in the journal's last block.
      const long = `${'A long story. '.repeat(500)}Second ruling`;
      const app = await launch('laptop', { launcher: disk.launcher });
      await takeCall(app.page, '1', 'First ruling');
      await typeCall(app.page, '2', long);
      await expect.poll(() => disk.holds('open-calls', 'Second ruling')).toBe(true);
      const mend = disk[cause]();
      const expectRefusal = async () => {
        await app.page.keyboard.press('ControlOrMeta+S');
        await expect(app.page.getByText(`Not saved. The disk is ${state}`)).toBeVisible();
        await expect(field(app.page, 'Ruling')).toHaveValue(long);
      };
      await expectRefusal();

      await app.restart();
      await expectRulings(app, 'First ruling');
      const exported = await exportEvent(app, test.info().outputPath('event.fjevent'));
      expect(await readFile(exported, 'utf8')).toContain('First ruling');
      await resumeCall(app, '2');
      // Chromium frees a little room as it starts.
      if (state === 'full') disk.fill();
      await expectRefusal();

      mend();
      await saveCall(app.page);
      await app.restart();
      await expect(app.page.getByRole('row')).toContainText([/A long story/, /First ruling/]);
      await expect(app.page.getByRole('navigation', { name: 'Open calls' })).toBeHidden();
    });
  }
});

test('a ruling that the database refuses is safe in the journal', async ({ app }) => {
  await app.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await takeCall(app.page, '1', 'First ruling');
  await expect(app.page.getByText('This is safe in the journal')).toBeVisible();
  await app.restart();
  await expectRulings(app, 'First ruling');
});

test('a crashed renderer starts again with the records', async ({ app }) => {
  await takeTwoCalls(app);
  await app.goTo('Calls');
  // Playwright cannot follow a page through a crash, so the main process reads the new one.
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
  });
  const screen = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    );
  await expect.poll(screen).toMatch(/Second ruling.*First ruling/s);
  expect(await screen()).toContain('The window had to start again, and has read back 2 rulings');
  await app.kill();
});

test('a clock set back leaves a correction after its ruling, and no negative time', async ({ app }) => {
  await typeCall(app.page, '1', 'First ruling');
  await app.page.clock.setFixedTime(Date.now() - 3 * 3_600_000);
  await saveCall(app.page);
  await expect(app.page.getByText(/The clock went back 18\d minutes/)).toBeVisible();
  await app.page.clock.setFixedTime(Date.now() - 9 * 3_600_000);
  await button(app.page, 'Correct').click();
  await expect(field(app.page, 'Extension (min)')).toHaveValue('0');
  await field(app.page, 'Ruling').fill('Corrected ruling');
  await field(app.page, 'Reason for the correction').fill('Misheard');
  await saveCall(app.page);
  await app.restart();
  await expectRulings(app, 'Corrected ruling');
});

test('a clock that leaps forward over an open call is pointed out, and the extension can be put right', async ({
  app,
}) => {
  await typeCall(app.page, '1', 'First ruling');
  await app.page.clock.setFixedTime(Date.now() + 3 * 3_600_000);
  await expect(app.page.getByText('Check the extension of each open call')).toBeVisible();
  await field(app.page, 'Extension (min)').fill('2');
  // The suggestion goes up while the judge is still in the field.
  const clock = app.page.getByRole('timer').last();
  const shown = await clock.innerText();
  await app.page.clock.setFixedTime(Date.now() + 3 * 3_600_000 + 120_000);
  await expect(clock).not.toHaveText(shown);
  await saveCall(app.page);
  await expect(panel(app.page, 'Ruling')).toContainText('First ruling2 minutes of extra time');
});

test('records from a newer version are refused, and left as they were', async ({ app }) => {
  await takeTwoCalls(app);
  await app.quit();
  const file = await journalFile(app.dataDir);
  const current = await readFile(file, 'utf8');
  const newer = `${current.replace('floorjudge-journal 1', 'floorjudge-journal 2')}a line of a later kind\n`;
  await writeFile(file, newer);
  await app.start();
  await typeCall(app.page, '3', 'Third ruling');
  await app.page.keyboard.press('ControlOrMeta+S');
  await expect(app.page.getByText('Not saved. These records were written by a newer version')).toBeVisible();
  await app.quit();
  expect(await readFile(file, 'utf8')).toBe(newer);
});

test('the backup made on quitting restores the event on another laptop', async ({ app, launch }) => {
  const stick = test.info().outputPath('stick');
  await mkdir(stick);
  await app.goTo('Event');
  await app.willOpen(stick);
  await button(app.page, 'Choose a folder').click();
  await expect(button(app.page, 'Back up now')).toBeVisible();
  await takeTwoCalls(app);
  await app.quit();

  const [backup] = (await readdir(stick, { recursive: true })).filter((name) => name.endsWith('.fjevent'));
  const spare = await launch('spare');
  await mergeFile(spare, join(stick, backup));
  await expectRulings(spare, 'Second ruling', 'First ruling');
});
