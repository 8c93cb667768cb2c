/** Times the call screen and start-up in the real app, beside an empty Electron app. */

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from 'playwright';
import { App } from '../e2e/support/app';
import { entryLine, jot, openBoard } from '../e2e/support/board';
import { button, openEventFile } from '../e2e/support/floor';
import { largeEvent } from '../e2e/support/large-event';
import { launchElectron, spawnElectron } from '../e2e/support/launch';
import { median, painted } from '../e2e/support/timing';
import { saveAnswer } from '../engine/floor/answer';
import { details } from '../engine/floor/testing';
import { ruleOn } from '../engine/scenario/rule';
import { EXAMPLES } from '../renderer/board/examples';

const DATA = '../shared/data';
const STARTS = 11;
const EDITS = 15;
const SETTLING_MS = 4000;

async function fillLaptop(root: string, dataDir: string): Promise<void> {
  if (existsSync(DATA)) {
    const files = readFileSync(`${DATA}/library.txt`, 'utf8').trim().split(/\s+/);
    const paths = files.map((file) => `${DATA}/${file}`);
    execFileSync(process.execPath, ['scripts/cli.js', 'import', ...paths, '--library', join(dataDir, 'library')]);
  } else console.log(`There is no ${DATA}, so the library is empty.`);

  const boards = EXAMPLES.slice(0, 1).flatMap(({ scenario }) => {
    const result = ruleOn(scenario);
    return result.status === 'invalid'
      ? []
      : { scenario, answer: saveAnswer(result), enteredAt: Array(3).fill(details().openedAt) };
  });
  const file = join(root, 'event.fjevent');
  writeFileSync(file, largeEvent(2000, 5000, 300, boards));
  const app = new App(dataDir);
  await app.start();
  await button(await openEventFile(app, file), 'Merge').click();
  await app.page.getByRole('heading', { name: 'Sample Regional' }).waitFor();
  await app.quit();
}

function makeEmptyApp(folder: string): string {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"name": "empty", "main": "main.cjs"}');
  writeFileSync(
    join(folder, 'main.cjs'),
    `const { app, BrowserWindow } = require('electron');
    app.setPath('userData', process.env.FLOORJUDGE_DATA_DIR);
    app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 768 }).loadURL('data:text/html,<h1>Empty'));`,
  );
  return folder;
}

/**
 * From launch to the first frame with content. Ours is the Calls page, on which a call can be taken.
 * Playwright attaches only afterwards, since it would run its own script on the page's thread.
 */
async function firstPaint(dataDir: string, folder?: string): Promise<number> {
  const began = Date.now();
  const electron = spawnElectron(dataDir, { folder, flags: ['--remote-debugging-port=0'] });
  await setTimeout(SETTLING_MS);
  const [address = ''] = /ws:\S+/.exec(String(electron.stderr.read())) ?? [];
  const browser = await chromium.connectOverCDP(address);
  const time = await browser
    .contexts()[0]
    ?.pages()[0]
    ?.evaluate(
      () =>
        performance.timeOrigin + (performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? Number.NaN),
    );
  await browser.close();
  electron.kill();
  await once(electron, 'exit');
  return Number(time) - began;
}

interface Start {
  readonly usable: number;
  /** From launch until `whole` is on screen. */
  readonly whole: number;
  /** Once idle, the working sets of all its processes. */
  readonly memory: number;
}

async function start(dataDir: string, whole: string, folder?: string): Promise<Start> {
  const usable = await firstPaint(dataDir, folder);
  const began = Date.now();
  const electron = await launchElectron(dataDir, { folder });
  const page = await electron.firstWindow();
  await page.waitForFunction((selector) => document.querySelector(selector), whole);
  const shown = Date.now();
  await setTimeout(SETTLING_MS);
  const metrics = await electron.evaluate(({ app }) => app.getAppMetrics());
  await electron.close();
  const memory = metrics.reduce((sum, each) => sum + each.memory.workingSetSize / 1024, 0);
  return { usable, whole: shown - began, memory };
}

/** From Enter on a line to the frame that shows its answer, on a board of ten cards. */
async function timeEdits(dataDir: string): Promise<number[]> {
  const app = new App(dataDir);
  const page = await app.start();
  await openBoard(page);
  await jot(page, 'a mystic poro left', 'a 4 shipyard skulker', 'b 4 vanguard sergeant right', "b zhonya's hourglass");
  const times: number[] = [];
  for (let edit = 1; edit <= EDITS; edit++) {
    await entryLine(page).fill('a punch first on mystic poro');
    await page.getByRole('option').first().waitFor();
    await setTimeout(200);
    const answer = `Mystic Poro has ${2 + 5 * edit} Might`;
    times.push(await painted(page, 'keydown', '.answer', answer, () => page.keyboard.press('Enter')));
  }
  await app.quit();
  return times;
}

const root = mkdtempSync(join(tmpdir(), 'floorjudge-bench-'));
try {
  const [laptop, emptyApp] = [join(root, 'laptop'), makeEmptyApp(join(root, 'empty'))];
  await fillLaptop(root, laptop);
  const ours: Start[] = [];
  const empty: Start[] = [];
  for (let run = 0; run < STARTS; run++) {
    empty.push(await start(join(root, 'empty-data'), 'h1', emptyApp));
    ours.push(await start(laptop, 'main td'));
  }
  for (const [what, figure, unit, target] of [
    ['Start to a usable window', 'usable', 'ms', '1.4×'],
    ['Start to the list of rulings', 'whole', 'ms', 'none'],
    ['Memory', 'memory', 'MB', '1.5×'],
  ] as const) {
    const [mine = 0, base = 0] = [ours, empty].map((runs) => median(runs.map((each) => each[figure])));
    const figures = `${mine.toFixed(0)} against ${base.toFixed(0)} ${unit} empty`;
    console.log(`${what}, median of ${STARTS}: ${figures}, ${(mine / base).toFixed(2)}× (target ${target})`);
  }
  const edits = await timeEdits(laptop);
  console.log(
    `Edit to painted answer, of ${EDITS}: median ${median(edits).toFixed(0)} ms, slowest ${Math.max(...edits).toFixed(0)} ms (target 50 ms)`,
  );
} finally {
  rmSync(root, { recursive: true, force: true });
}
