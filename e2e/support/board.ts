import { expect, type Locator, type Page } from '@playwright/test';
import { field, panel } from './floor';

/** What a judge does on the workbench, through the screen. */

export const ECLIPSE: readonly string[] = ['a mystic poro left', 'b eclipse on poro', 'a dragon form on poro'];
export const SMITE: readonly string[] = ['b zhonyas', 'b skulker left', 'a smite on skulker'];

export const entryLine = (page: Page): Locator => field(page, 'Add a card or step');
export const answer = (page: Page): Locator => panel(page, 'Answer');
export const tile = (page: Page, name: string): Locator =>
  panel(page, 'Board').getByRole('button', { name: new RegExp(`^(attached )?${name}`) });

/** At an event, the game is the event's. */
export async function openBoard(page: Page, game?: 'Riftbound' | 'Magic', table = '14'): Promise<void> {
  await page.keyboard.press('ControlOrMeta+N');
  await field(page, 'Table').fill(table);
  if (game) await page.getByRole('radiogroup', { name: 'Game' }).getByText(game).click();
  await page.keyboard.press('ControlOrMeta+B');
  await expect(entryLine(page)).toBeFocused();
}

/** Types each line and presses Enter, as fast as a keyboard can. */
export async function jot(page: Page, ...lines: string[]): Promise<void> {
  await entryLine(page).focus();
  for (const line of lines) await page.keyboard.type(`${line}\n`);
}

export async function pickFromMenu(page: Page, menu: string, item: string): Promise<void> {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
}
