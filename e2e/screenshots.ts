/** Takes the pictures in docs/, with built-in cards alone. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { App } from './support/app';
import { answer, entryLine, jot, openBoard, SMITE, tile } from './support/board';
import { beJudge, button, field } from './support/floor';

const folder = mkdtempSync(join(tmpdir(), 'floorjudge-screenshots-'));
const app = new App(folder);
const page = await app.start();

async function take(name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/${name}.png` });
}

async function seat(): Promise<void> {
  await field(page, 'Player A').fill('Ada Example');
  await field(page, 'Player B').fill('Bo Specimen');
}

try {
  await beJudge(page, 'Sample judge', 'Floor judge');
  await openBoard(page, 'Riftbound');
  await seat();
  await jot(
    page,
    'a mystic poro left',
    'b sergeant right exhausted',
    'b zhonyas',
    'b eclipse on poro',
    'a dragon form on poro',
    'what is the might of poro?',
  );
  await expect(answer(page)).toContainText('Mystic Poro has 1 Might');
  await take('call');

  await openBoard(page, 'Riftbound');
  await jot(page, ...SMITE);
  await expect(answer(page)).toContainText('A choice is needed');
  await button(page, 'Every outcome').click();
  await button(page, 'They chose this').first().waitFor();
  await take('outcomes');
  await page.keyboard.press('Escape');

  await button(page, 'Use the dark theme').click();
  await openBoard(page, 'Magic', '31');
  await seat();
  await jot(
    page,
    'a urborg',
    'a forest',
    'a grizzly bears',
    'a cobbled wings on bears',
    'b goblin piker tapped',
    'b blood moon',
  );
  await expect(tile(page, 'Urborg')).toContainText('Mountain');
  await page.getByRole('tab', { name: 'Dependencies' }).click();
  await entryLine(page).focus();
  await take('call-dark');
} finally {
  await app.quit();
  rmSync(folder, { recursive: true, force: true });
}
