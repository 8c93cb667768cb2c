import { answer, ECLIPSE, entryLine, jot, openBoard, pickFromMenu, SMITE } from './support/board';
import { button, panel } from './support/floor';
import { expect, test } from './support/test';

test('every section opens, and axe finds nothing serious in either theme', async ({ app }) => {
  for (const section of ['Calls', 'Appeals', 'Players', 'Rules & cards', 'Reports', 'Event'] as const) {
    await app.goTo(section);
    await expect(app.page.getByRole('link', { name: section, exact: true })).toHaveAttribute('aria-current', 'page');
    expect(await app.accessibilityFaults()).toEqual([]);
  }
});

test('axe finds nothing serious on the workbench or its dialogs, in either theme', async ({ app }) => {
  test.slow();
  const { page } = app;
  const check = async (what) => expect.soft(await app.accessibilityFaults(), what).toEqual([]);
  const checkDialog = async (what) => {
    await expect(page.getByRole('dialog')).toBeVisible();
    await expect(page.getByText('Working it out')).toBeHidden();
    await check(what);
    await button(page.getByRole('dialog'), 'Close').click();
  };
  await openBoard(page, 'Riftbound');
  await check('empty');
  await jot(page, 'a mystic poro buffed exhausted 1 damage', 'a gear "Units hum."', ...SMITE);
  await expect(answer(page)).toContainText(/Unsure.*Which replacement/);
  await page.getByText('Everything about it now').click();
  for (const tab of ['Working', 'Log', 'Cards', 'Rules']) {
    await page.getByRole('tab', { name: tab }).click();
    await check(tab);
  }
  for (const name of ['Every outcome', 'Does order matter?', 'What if', 'Timeline', 'Reword…', /the keys$/]) {
    await button(page, name).click();
    await checkDialog(String(name));
  }
  for (const [menu, item] of [
    ['Add to the board', 'Card by name'],
    ['Add to the board', 'Card by its text'],
    ['Add to the board', 'Players and turn'],
    ['Add a step', 'Play a card'],
    ['Add a step', 'Combat'],
  ]) {
    await pickFromMenu(page, menu, item);
    await checkDialog(item);
  }

  await openBoard(page, 'Magic', '15');
  await jot(page, 'a urborg', 'a forest', 'b blood moon');
  await page.getByRole('tab', { name: 'Dependencies (1)' }).click();
  await panel(page, 'Board').getByText('Timestamps').click();
  await entryLine(page).fill('a grizzly ');
  await expect(page.getByRole('option').first()).toBeVisible();
  await check('the graph, timestamps and suggestions');
});

test('? shows the keys, and on a board what to type as well', async ({ app: { page } }) => {
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Ctrl+N');
  await page.keyboard.press('Escape');
  await openBoard(page, 'Magic');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText(/b casts humility.*Alt\+Q.*Ctrl\+N/);
});

test('the theme is kept after a restart', async ({ app }) => {
  await button(app.page, 'Use the dark theme').click();
  const page = await app.restart();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('at 200% zoom the entry line and the answer are both in view, and nothing runs off the side', async ({ app }) => {
  const { page } = app;
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(2));
  await expect.poll(() => page.evaluate(() => window.innerWidth)).toBeLessThan(700);
  await openBoard(page, 'Riftbound');
  await jot(page, ...ECLIPSE);
  await expect(answer(page).getByText('Mystic Poro has 1 Might')).toBeInViewport({ ratio: 0.9 });
  await expect(entryLine(page)).toBeInViewport({ ratio: 0.9 });
  expect(await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
});

test('first start offers examples of both games', async ({ app: { page } }) => {
  const examples = page.getByRole('list', { name: 'Example calls' }).getByRole('button');
  await expect(examples).toHaveText([/Riftbound.*Eclipse/, /Riftbound.*Zhonya/, /Magic.*Urborg/, /Magic.*Humility/]);
  await examples.first().click();
  await expect(answer(page)).toContainText('Mystic Poro has 1 Might');
});

test('a Mac is shown Cmd, and Option is left to type with', async ({ app: { page } }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  await page.reload();
  await expect(button(page, 'Look up')).toContainText('Cmd+K');
  await page.keyboard.press('Meta+N');
  await expect(button(page, 'Save ruling')).toContainText('Cmd+S');
  await page.keyboard.press('Alt+3');
  await expect(button(page, 'Save ruling')).toBeVisible();
  await page.keyboard.press('Control+3');
  await expect(page.getByRole('heading', { name: 'Players' })).toBeVisible();
});
