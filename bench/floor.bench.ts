/** Times a large event in the real app, and one a tenth of its size. */

import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App } from '../e2e/support/app';
import { button, field, openEventFile, panel, recordsOpened, saveFile, typeCall } from '../e2e/support/floor';
import { largeEvent } from '../e2e/support/large-event';
import { median, painted, timed } from '../e2e/support/timing';
import { saveAnswer } from '../engine/floor/answer';
import type { Board } from '../engine/floor/board';
import { details } from '../engine/floor/testing';
import type { Time } from '../engine/floor/time';
import { rule } from '../engine/scenario/rule';
import { EXAMPLES } from '../renderer/board/examples';

const RUNS = 9;
const TARGETS: Readonly<Record<string, string>> = {
  Merge: '5,000',
  Open: '100',
  Search: '100',
  Save: '100',
  PDF: '20,000',
};

/** The Riftbound examples, as the real engine rules on them. */
function boards(at: Time): Board[] {
  return EXAMPLES.map(({ scenario }) => scenario)
    .filter(({ game }) => game === 'riftbound')
    .map((scenario) => {
      const result = rule(scenario);
      if (result.status === 'invalid') throw new Error(result.error);
      return { scenario, answer: saveAnswer(result), enteredAt: [at, ...(scenario.steps ?? []).map(() => at)] };
    });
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
  writeFileSync(file, largeEvent(players, rulings, perRound, boards(details().openedAt)));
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
      return painted(page, 'keydown', 'h2', 'History', () => page.keyboard.press('Control+S'));
    });

    await app.goTo('Reports');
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
  const [small, large] = [await measure(folder, 200, 500, 30), await measure(folder, 2000, 5000, 300)];
  const row = (...cells: string[]): void =>
    console.log(cells.map((cell, index) => cell.padEnd(index ? 16 : 30)).join(''));
  console.log('The real app. One ruling in five has a board, one in four a penalty, and one in twenty an appeal.');
  console.log(
    `Milliseconds. Two figures are the median and the slowest of ${RUNS}, from the input event to the next frame.`,
  );
  row('Players, rulings, in a round', '200, 500, 30', '2000, 5000, 300', 'Target');
  for (const what of Object.keys(large))
    row(what, small[what] ?? '', large[what] ?? '', TARGETS[what.split(' ')[0] ?? ''] ?? '');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
