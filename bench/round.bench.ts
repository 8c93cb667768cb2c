import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { App } from '../e2e/support/app';
import { button, chooseFiles, confirm, field, openTab, panel, select, setUpEvent } from '../e2e/support/floor';
import { median, painted, timed } from '../e2e/support/timing';
import { libraryWithBans, magicDecks } from '../scripts/shared-decks';
import { SHARED } from './shared-library';
import { report } from './timing';

/** Times the real app on a round of 1,000 tables, with 1,000 real decklists and every card. */

const [TABLES, RUNS] = [1000, 15];

async function measure(app: App, zip: string): Promise<void> {
  const page = await app.start();
  await setUpEvent(
    app,
    'Magic',
    Array.from({ length: TABLES }, (_, at) => `${at + 1},Sample A${at},Sample B${at}`).join('\n'),
  );
  await app.goTo('Round');
  await openTab(page, 'Decklists');
  await select(page, 'Format', 'Legacy');
  await button(page, 'Import decklists').click();
  const imported = await timed(async () => {
    await chooseFiles(page, 'Choose files or a zip', zip);
    await confirm(page, 'Import 1,000 lists');
    await panel(page, /1,000 lists, \d+ illegal/).waitFor();
  });
  report('Import, match, save and check 1,000 lists', imported, 5000);

  await openTab(page, 'End of round');
  await button(page, 'Start round 1').click();
  await confirm(page, 'Start the clock');
  const times: number[] = [];
  for (let run = 1; run <= RUNS; run++) {
    await field(page, 'Tables').fill(`${run * 37}`);
    times.push(await painted(page, 'keydown', 'h2', `${TABLES - run} of`, () => page.keyboard.press('Enter')));
  }
  report('Clear one table of 1,000, median', median(times), 100);
  report('Clear one table of 1,000, slowest', Math.max(...times), 100);
}

if (existsSync(SHARED)) {
  const folder = mkdtempSync(join(tmpdir(), 'floorjudge-bench-'));
  const app = new App(join(folder, 'laptop'));
  try {
    await libraryWithBans(join(app.dataDir, 'library'));
    const decks = [...magicDecks().values()].flat().slice(0, TABLES);
    writeFileSync(
      join(folder, 'lists.zip'),
      zipSync(Object.fromEntries(decks.map(({ text }, at) => [`Sample A${at}.txt`, strToU8(text)]))),
    );
    await measure(app, join(folder, 'lists.zip'));
  } finally {
    await app.quit();
    rmSync(folder, { recursive: true });
  }
} else console.log(`Skipped: there is no ${SHARED}.`);
