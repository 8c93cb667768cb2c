import { basename } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import type { App } from './app';

/** What a judge does on the floor, through the screen. */

export const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });
export const field = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('textbox', { name, exact: true }).or(scope.getByRole('combobox', { name, exact: true }));
export const panel = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('region', { name, exact: typeof name === 'string' });

export async function select(scope: Page | Locator, label: string, option: string | RegExp): Promise<void> {
  const opener = scope.getByRole('button', { name: new RegExp(`${label}$`) });
  await opener.click();
  await opener.page().getByRole('option', { name: option }).click();
}

/** Presses a dialog's main button, and waits for it to close. */
export async function confirm(page: Page, name: string): Promise<void> {
  await button(page.getByRole('dialog'), name).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** The window is usable a moment before the rulings have been read. */
export const recordsOpened = (page: Page): Promise<void> =>
  page.getByText('Opening the records').waitFor({ state: 'hidden' });

/** Puts a judge at the laptop. With a role, it lists them first. */
export async function beJudge(page: Page, name: string, role?: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+J');
  const dialog = page.getByRole('dialog');
  if (role) {
    await dialog.getByRole('textbox').fill(name);
    await dialog.getByRole('button', { name: /Role$/ }).click();
    await page.getByRole('option', { name: role }).click();
  }
  await button(dialog, role ? 'Continue' : new RegExp(name)).click();
  await expect(dialog).toBeHidden();
}

/** Opens a call and types its table and ruling, by keys alone. */
export async function typeCall(page: Page, table: string, text: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+N');
  await expect(field(page, 'Table')).toBeFocused();
  await page.keyboard.type(`${table}\n`);
  await page.keyboard.insertText(text);
}

export async function saveCall(page: Page): Promise<void> {
  await page.keyboard.press('ControlOrMeta+S');
  await expect(panel(page, 'History')).toBeVisible();
}

export async function takeCall(page: Page, table: string, text: string): Promise<void> {
  await typeCall(page, table, text);
  await saveCall(page);
}

/** Leaves the penalty dialog open on its suggestion. */
export async function chooseInfraction(page: Page, infraction: string): Promise<Locator> {
  await page.keyboard.press('ControlOrMeta+P');
  await field(page, 'Infraction').pressSequentially(infraction.slice(0, 9));
  await page.getByRole('option', { name: new RegExp(`^${infraction}`) }).click();
  return page.getByRole('dialog');
}

export async function openRuling(app: App, text: string): Promise<void> {
  await app.goTo('Calls');
  await app.page.getByRole('cell', { name: text }).click();
}

export async function logAppeal(page: Page, grounds: string): Promise<void> {
  await button(page, 'Appeal').click();
  await field(page, 'Grounds').fill(grounds);
  await confirm(page, 'Log appeal');
}

/** On the screen of a hearing. */
export async function decide(page: Page, verdict: string, reason: string): Promise<void> {
  await page.getByRole('radiogroup', { name: 'The ruling is' }).getByText(verdict, { exact: true }).click();
  await field(page, 'Reason').fill(reason);
  await saveCall(page);
}

/** Presses a button that saves a file, and waits until the app says that it has. */
export async function saveFile(app: App, name: string, file: string): Promise<string> {
  await app.willSaveTo(file);
  await button(app.page, name).last().click();
  await app.page.getByText(`Saved ${basename(file)}`).waitFor({ timeout: 90_000 });
  return file;
}

export async function exportEvent(app: App, file: string): Promise<string> {
  await app.goTo('Event');
  return saveFile(app, 'Export event', file);
}

/** Leaves the preview open. */
export async function openEventFile(app: App, file: string): Promise<Locator> {
  await app.goTo('Event');
  await app.willOpen(file);
  await button(app.page, 'Import event file').click();
  return app.page.getByRole('dialog');
}

export async function mergeFile(app: App, file: string): Promise<void> {
  await openEventFile(app, file);
  await confirm(app.page, 'Merge');
}

/** With the head judge at the laptop, and these pairings for round 1. */
export async function setUpEvent(app: App, game: 'Magic' | 'Riftbound', pairings: string): Promise<void> {
  const { page } = app;
  await beJudge(page, 'Hana Headsample', 'Head judge');
  await app.goTo('Event');
  await field(page, 'Event name').fill('Sample Open');
  await page.getByRole('radiogroup', { name: 'Game' }).getByText(game).click();
  await button(page, 'Save event').click();
  await app.goTo('Players');
  await button(page, 'Import players or pairings').click();
  await field(page, 'Paste a list').fill(`Table,Player,Opponent\n${pairings}`);
  await confirm(page, 'Import');
}

export const openTab = (page: Page, name: string): Promise<void> => page.getByRole('tab', { name }).click();

/** Presses a button that opens the system's file chooser from the page itself. */
export async function chooseFiles(page: Page, name: string, files: string | string[]): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles(files);
}
