import { sampleBoards } from '../e2e/support/large-event';
/** Times a large event in the real app, and one a tenth of its size. */

import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { App } from '../e2e/support/app';
import {
  button,
  confirm,
  field,
  mergeFile,
  openEventFile,
  panel,
  recordsOpened,
  saveFile,
  typeCall,
} from '../e2e/support/floor';
import { largeEvent } from '../e2e/support/large-event';
import { median, painted, timed } from '../e2e/support/timing';
import { uuid } from '../engine/floor/testing';

const RUNS = 9;
const TARGETS: Readonly<Record<string, string>> = {
  'Backup:': '100',
  Whole: '1,500',
  Open: '100',
  Search: '100',
  Save: '100',
  PDF: '20,000',
};

/** All of the app's processes, in megabytes. */
const memory = (app: App): Promise<number> =>
  app.electron.evaluate(
    ({ app }) => app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024,
  );

async function peakMemory(app: App, work: Promise<unknown>): Promise<string> {
  let [peak, isDone] = [0, false];
  const finished = work.finally(() => {
    isDone = true;
  });
  while (!isDone) peak = Math.max(peak, await memory(app).catch(() => 0), await setTimeout(100, 0));
  await finished;
  return peak.toFixed(0);
}

/** The longest that the window waits for the main process while a backup is written. */
async function backUp(app: App, stick: string): Promise<string> {
  mkdirSync(stick);
  await app.goTo('Event');
  await app.willOpen(stick);
  const longest = app.page.evaluate(async () => {
    let most = 0;
    for (let id = -1; !document.body.textContent?.includes('Last backed up'); id--) {
      const start = performance.now();
      await window.floorjudge.ask(id, 'journal.device', undefined);
      await new Promise(requestAnimationFrame);
      most = Math.max(most, performance.now() - start);
    }
    return most;
  });
  await button(app.page, 'Choose a folder').click();
  return (await longest).toFixed(0);
}

async function deleteOneOf(count: number, folder: string): Promise<string> {
  const app = new App(join(folder, 'many'));
  try {
    await app.start();
    for (let event = 0; event < count; event++) {
      const file = join(folder, 'one.fjevent');
      writeFileSync(file, largeEvent(200, 500, 100, sampleBoards(), uuid(`event ${event}`)));
      await mergeFile(app, file);
    }
    await button(app.page, 'Delete event').click();
    await app.page.getByText('I have exported it').click();
    return (await timed(() => confirm(app.page, 'Delete for good'))).toFixed(0);
  } finally {
    await app.quit();
  }
}

async function repeated(work: (run: number) => Promise<number>): Promise<string> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) times.push(await work(run));
  return `${median(times).toFixed(0)} (${Math.max(...times).toFixed(0)})`;
}

async function measure(
  folder: string,
  players: number,
  rulings: number,
  perRound: number,
): Promise<Record<string, string>> {
  const file = join(folder, `${rulings}.fjevent`);
  writeFileSync(file, largeEvent(players, rulings, perRound, sampleBoards()));
  const app = new App(join(folder, `laptop-${rulings}`));
  const figures: Record<string, string> = { 'Event file, MB': (statSync(file).size / 1e6).toFixed(1) };
  try {
    await app.start();
    await app.goTo('Event');
    figures['Merge into an empty laptop'] = (
      await timed(async () => {
        await button(await openEventFile(app, file), 'Merge').click();
        await app.page.getByRole('heading', { name: 'Sample Regional' }).waitFor();
      })
    ).toFixed(0);

    const page = await app.restart();
    await recordsOpened(page);
    figures['Memory when open, MB'] = (await memory(app)).toFixed(0);
    for (const [section, cell] of [
      ['Calls', 'Ruling'],
      ['Players', 'Sample Player'],
      ['Appeals', 'Upheld'],
    ] as const) {
      figures[`Open ${section}`] = await repeated(async () => {
        await app.goTo('Event');
        return painted(page, 'click', 'td', cell, () => app.goTo(section));
      });
    }
    await app.goTo('Calls');
    figures['Search calls'] = await repeated(async (run) => {
      await field(page, 'Search calls').fill('');
      return painted(page, 'input', 'h2', ' of ', () =>
        field(page, 'Search calls').fill(['poro', 'player1', 'warning'][run % 3] ?? ''),
      );
    });
    figures['Save a ruling'] = await repeated(async (run) => {
      await typeCall(page, `${run + 1}`, 'Timed');
      return painted(page, 'keydown', 'h2', 'History', () => page.keyboard.press('ControlOrMeta+S'));
    });

    figures['Backup: longest wait'] = await backUp(app, join(folder, `stick-${rulings}`));
    await app.goTo('Reports');
    if (rulings <= 2000)
      figures['Whole PDF, peak MB'] = await peakMemory(app, saveFile(app, 'Export PDF', join(folder, 'whole.pdf')));
    await panel(page, 'Contents').getByText('Round', { exact: true }).click();
    await field(page, 'Round').fill('1');
    await page.keyboard.press('Tab');
    figures['PDF of one round’s rulings'] = (
      await timed(() => saveFile(app, 'Export PDF', join(folder, `${perRound}.pdf`)))
    ).toFixed(0);
    return figures;
  } finally {
    await app.quit();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'floorjudge-bench-'));
try {
  const [small, large] = [await measure(folder, 800, 2000, 300), await measure(folder, 8000, 20_000, 300)];
  const row = (...cells: string[]): void =>
    console.log(cells.map((cell, index) => cell.padEnd(index ? 18 : 34)).join(''));
  console.log(
    'The real app. One ruling in five has a board of 10-20 cards, one in four a penalty, and one in twenty an appeal.',
  );
  console.log(
    `Milliseconds. Two figures are the median and the slowest of ${RUNS}, from the input event to the next frame.`,
  );
  row('Players, rulings, in a round', '800, 2000, 300', '8000, 20000, 300', 'Target');
  for (const what of Object.keys(small))
    row(what, small[what] ?? '', large[what] ?? '', TARGETS[what.split(' ')[0] ?? ''] ?? '');
  row('Delete 1 event of 30 (500 each)', await deleteOneOf(30, folder), '', '3,000');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
