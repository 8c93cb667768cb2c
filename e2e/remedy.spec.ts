import type { Page } from '@playwright/test';
import { answer, jot } from './support/board';
import { button, field, panel, saveFile, setUpEvent } from './support/floor';
import { ALT } from './support/keys';
import { look } from './support/look';
import { expect, pdfText, test } from './support/test';

const setUp = (app, game) => setUpEvent(app, game, '4,Ada Example,Bo Specimen');

/** Takes a call at table 4 through the guide, by keys alone, and counts them. */
async function guided(page: Page, words: string, answers: string, outcome: RegExp): Promise<number> {
  let count = 0;
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    count += keys.length;
  };
  await press('ControlOrMeta+N');
  await expect(field(page, 'Table')).toBeFocused();
  await press('4', 'ControlOrMeta+G');
  await expect(field(page, 'What happened')).toBeFocused();
  await press(...words, 'Enter');
  for (const key of answers) {
    await expect(page.getByRole('dialog').locator('button:focus')).toBeVisible();
    await press(key);
  }
  await expect(panel(page, 'Outcome')).toContainText(outcome);
  await press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press('ControlOrMeta+S');
  await expect(panel(page, 'History')).toBeVisible();
  return count;
}

test('an extra card, a missed trigger and a deck problem each take at most 25 keys', async ({ app }) => {
  const { page } = app;
  await setUp(app, 'Magic');
  expect(
    await guided(page, 'extra', 'aynnnnnnnny', /Bo Specimen chooses.*Hidden Card Error.*Failure to Maintain/),
  ).toBeLessThanOrEqual(25);
  await expect(panel(page, 'Ruling')).toContainText(
    /Drew an extra card.*right size.*Warning Ada Example.*Warning Bo Specimen.*Partial fix/,
  );
  await look(app, 'guided-ruling');
  expect(
    await guided(page, 'trig', 'bnnynnnnn', /goes on the stack.*Ada Example chooses.*No penalty/),
  ).toBeLessThanOrEqual(25);
  expect(await guided(page, 'sideb', 'annnnnnynn', /Game Loss Ada Example.*Report a Game Loss/)).toBeLessThanOrEqual(
    25,
  );

  await app.goTo('Reports');
  const pdf = await pdfText(await saveFile(app, 'Export PDF', test.info().outputPath('report.pdf')));
  expect(pdf).toMatch(/Fix 3: Unknown cards are picked.*Did the card touch the hand.*Yes\./);
});

test('a forgotten point is put right', async ({ app }) => {
  await setUp(app, 'Riftbound');
  expect(await guided(app.page, 'score', 'anyy', /Raise Ada Example’s score/)).toBeLessThanOrEqual(25);
});

test('a board answers for its missed trigger, and an answer can be taken back', async ({ app }) => {
  const { page } = app;
  await setUp(app, 'Magic');
  await page.keyboard.press('ControlOrMeta+N');
  await field(page, 'Table').fill('4');
  await page.keyboard.press('ControlOrMeta+B');
  await jot(page, 'b soul warden', 'a casts grizzly bears', 'miss warden');
  await expect(panel(page, 'What happened')).toContainText('Missed');
  await page.keyboard.press('ControlOrMeta+G');
  await field(page, 'What happened').press('Enter');
  await button(page, /^Yes/).press('y');
  await expect(panel(page, 'Outcome')).toContainText('no penalty');
  await page.keyboard.press('Backspace');
  await button(page, /^Yes/).press('n');
  await expect(page.getByRole('dialog')).toContainText(
    /usually bad for Bo Specimen.*does not look bad.*\(from the board\)/,
  );
  expect(await app.accessibilityFaults()).toEqual([]);
  await look(app, 'guide-question');
  await button(page, /^Yes/).press('n');
  await expect(panel(page, 'Outcome')).toContainText('Ada Example chooses');
  await look(app, 'guide-outcome');
});

test('a game is backed up across a draw', async ({ app }) => {
  const { page } = app;
  await setUp(app, 'Magic');
  await page.keyboard.press('ControlOrMeta+N');
  await field(page, 'Table').fill('4');
  await page.keyboard.press('ControlOrMeta+B');
  await jot(page, 'b 2/2 creature with hexproof', 'a shock on 2/2');
  await expect(answer(page)).toContainText('Not allowed');
  await page.keyboard.press(`${ALT}+B`);
  await jot(page, 'a divination');
  await expect(answer(page)).toContainText(/2 more cards in hand.*It happened anyway/);
  await page.keyboard.press(`${ALT}+B`);
  await expect(panel(page, 'Back up')).toContainText(
    /draws.*at random.*Divination.*Shock.*The board is then.*2\/2 creature/,
  );
  await expect(panel(page, 'Partial fix')).toContainText('None of');
  await look(app, 'back-up');
  await button(page, 'Back up').press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await look(app, 'back-up-chosen');
  await page.keyboard.press('ControlOrMeta+S');
  await expect(panel(page, 'Ruling')).toContainText('Back-up, approved by Hana Headsample');
  await expect(panel(page, 'Effect log')).toContainText(/FixUndo: .*Shock/);
});
