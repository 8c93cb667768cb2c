/** Kills the real app at random moments while it saves, then looks for every ruling that it had acknowledged. */
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy } from '../engine/core/groups';
import type { BookEntry } from '../engine/floor/entry';
import { soakHall } from './soak-hall';
import { App } from './support/app';
import { button, field, recordsOpened } from './support/floor';
import { journalFile, storedRows } from './support/stores';

const [KILLS = 200, HALL_TURNS = 100] = process.argv.slice(2).map(Number);
/** About twice as long as a save takes, so that kills fall before, inside and after it. */
const WINDOW = 120;

const app = new App(mkdtempSync(join(tmpdir(), 'floorjudge-soak-')));
const acknowledged: string[] = [];
let unacknowledged = 0;

async function startSaving(text: string): Promise<{ saved: Promise<void> }> {
  const { page } = app;
  await page.keyboard.press('ControlOrMeta+N');
  await field(page, 'Ruling').fill(text);
  const shown = page.waitForFunction(
    (ruling) => document.querySelector('.call-saved')?.textContent?.includes(ruling),
    text,
  );
  const saved = shown.then(
    () => void acknowledged.push(text),
    () => void unacknowledged++,
  );
  page.keyboard.press('ControlOrMeta+S').catch(() => {});
  return { saved };
}

async function check(): Promise<number> {
  await recordsOpened(app.page);
  const entries = await storedRows<BookEntry>(app.page, 'entries');
  const copies = groupBy(entries, ({ body }) => ('ruling' in body ? body.ruling?.text : undefined));
  const journal = readFileSync(await journalFile(app.dataDir), 'utf8');
  for (const text of acknowledged) assert.equal(copies.get(text)?.length, 1, `${text} is in the database once`);
  for (const { hash } of entries) assert.equal(journal.split(` ${hash} `).length, 2, `${hash} is in the journal once`);
  return entries.filter(({ body }) => body.type === 'ruling-given').length;
}

try {
  await app.start();
  await app.goTo('Event');
  await field(app.page, 'Event name').fill('Sample Soak');
  await button(app.page, 'Save event').click();
  await app.page.getByRole('heading', { name: 'Sample Soak' }).waitFor();
  await app.quit();
  for (let kill = 1; kill <= KILLS; kill++) {
    await app.start();
    await check();
    await (await startSaving(`Before kill ${kill}.`)).saved;
    const { saved } = await startSaving(`At kill ${kill}.`);
    await sleep(Math.random() * WINDOW);
    await app.kill();
    await saved;
  }
  await app.start();
  const stored = await check();
  console.log(`${KILLS} kills. All ${acknowledged.length} acknowledged rulings are in both stores, once.`);
  console.log(
    `${unacknowledged} saves were cut off first; ${stored - acknowledged.length} of those had reached the disk.`,
  );
} finally {
  await app.quit();
}
console.log(await soakHall(app.dataDir, HALL_TURNS));
rmSync(app.dataDir, { recursive: true });
