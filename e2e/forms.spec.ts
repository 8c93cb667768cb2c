import { answer, entryLine, jot, openBoard, pickFromMenu, tile } from './support/board';
import { button, confirm, field, panel, select } from './support/floor';
import { ALT } from './support/keys';
import { expect, test } from './support/test';

test('a card is typed in by its text, placed, and corrected', async ({ app: { page } }) => {
  await openBoard(page, 'Magic');
  await jot(page, 'a grizzly bears');
  await pickFromMenu(page, 'Add to the board', 'Card by its text');
  await button(page, 'Next').click();
  await expect(page.getByRole('alert')).toHaveText('“Name” is needed.');
  await field(page, 'Name').fill('Sample Banner');
  await field(page, 'Type line').fill('Enchantment');
  await field(page, 'Rules text').fill('Creatures you control get +1/+1.');
  await button(page, 'Next').click();
  await expect(field(page, 'Card')).toHaveValue('Sample Banner');
  await confirm(page, 'Add');
  await expect(answer(page)).toContainText('Grizzly Bears is 3/3');

  await pickFromMenu(page, 'Add to the board', 'Edit the text of Sample Banner');
  await field(page, 'Rules text').fill('Creatures you control get +2/+0.');
  await confirm(page, 'Change');
  await expect(answer(page)).toContainText('Grizzly Bears is 4/2');
});

test('life totals and an attack with a block are entered by form', async ({ app: { page } }) => {
  await openBoard(page, 'Magic');
  await jot(page, 'a grizzly bears', 'a hill giant', 'b goblin piker');
  await pickFromMenu(page, 'Add to the board', 'Players and turn');
  await field(page, 'B’s poison counters').fill('9');
  await field(page, 'B’s life').fill('3');
  await page.keyboard.press('Enter');
  await expect(panel(page, 'B’s side')).toContainText('3 life · 9 poison');

  await pickFromMenu(page, 'Add a step', 'Attack');
  const attackers = page.getByRole('group', { name: 'Attackers' });
  await button(attackers, 'Grizzly Bears').click();
  await button(attackers, 'Hill Giant').click();
  await button(page.getByRole('group', { name: 'What each blocks' }), /Goblin Piker/).click();
  await page.getByRole('option', { name: 'Grizzly Bears' }).click();
  await confirm(page, 'Add');
  await expect(panel(page, 'What happened')).toContainText(
    'A attacks with Grizzly Bears and Hill Giant; Goblin Piker blocks Grizzly Bears',
  );
  await expect(answer(page)).toContainText('A has won');
});

test('an object and a step are edited after they were jotted', async ({ app: { page } }) => {
  await openBoard(page, 'Riftbound');
  await jot(page, 'a sergeant', '1 damage to sergeant');
  await tile(page, 'Vanguard Sergeant').click();
  await button(page, 'Edit Vanguard Sergeant').click();
  await page.getByRole('dialog').getByText('buffed').click();
  await confirm(page, 'Change');
  await page.getByRole('row', { name: /1 damage/ }).press('Enter');
  await field(page, 'Amount').fill('4');
  await confirm(page, 'Change');
  await expect(tile(page, 'Vanguard Sergeant')).toHaveAccessibleName(/now 5 .*buffed 4 damage/);
});

test('a question with many answers is answered by keyboard, and its search says that it was cut short', async ({
  app: { page },
}) => {
  await openBoard(page, 'Magic');
  await jot(page, 'b dralnu', 'a grizzly bears', 'a artificial evolution on dralnu');
  await expect(answer(page)).toContainText('A choice is needed');
  await button(page, 'Every outcome').click();
  await expect(page.getByRole('dialog')).toContainText('cut short');
  await page.keyboard.press('Escape');

  for (const [word, then] of [
    ['goblin', 'Chose: Goblin'],
    ['bear', 'Chose: Goblin; Bear'],
  ]) {
    await expect(field(page, 'Their answer')).toHaveValue('');
    await page.keyboard.press(`${ALT}+Q`);
    await page.keyboard.type(`${word}\n`);
    await expect(panel(page, 'What happened')).toContainText(then);
  }
  await expect(tile(page, 'Grizzly Bears')).toContainText('Bear Zombie');
});

test('pasted lines are added one by one, and none is lost or cut short', { lock: 'clipboard' }, async ({ app }) => {
  const { page } = app;
  // Copied first, as the page is given no text if word of the clipboard's change arrives during the paste.
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('a grizzly bears\r\n\r\nb zzyzx\r\nB Hill Giant'));
  await openBoard(page, 'Magic');
  await page.keyboard.press('ControlOrMeta+V');
  await expect(tile(page, 'Grizzly Bears')).toBeVisible();
  await expect(entryLine(page)).toHaveValue(/^b zzyzx; B Hill Giant$/);
  await entryLine(page).fill('b forest; B Hill Giant');
  await page.keyboard.press('Enter');
  await expect(tile(page, 'Hill Giant')).toBeVisible();

  const long = `a artifact "${'Draw a card. '.repeat(50)}"`;
  await entryLine(page).fill(long);
  await page.keyboard.press('Enter');
  await expect(page.getByText('A line holds 600 characters')).toBeVisible();
  await expect(entryLine(page)).toHaveValue(long);
});

test('a choice, a division and unread text are each settled by keys', async ({ app: { page } }) => {
  await openBoard(page, 'Magic');
  await jot(
    page,
    'a 20 life',
    'b 3/3 with trample',
    'a 1/1',
    'a artifact "Creatures hum."',
    '3/3 attacks',
    '1/1 blocks 3/3',
    'combat damage',
  );
  await expect(answer(page)).toContainText(/Unsure.*divide/);
  await page.keyboard.press(`${ALT}+A`);
  await expect(answer(page)).toContainText('A choice is needed');
  await page.keyboard.press(`${ALT}+Q`);
  for (const key of ['1', 'Tab', '2', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(panel(page, 'A’s side')).toContainText('18 life');
  await expect(panel(page, 'What happened')).toContainText('Chose: 1 to 1/1 creature, 2 to A');

  await jot(page, 'b "Target player loses 3 life."');
  await expect(button(answer(page), 'A')).toBeVisible();
  const number = await button(answer(page), 'A').locator('kbd').innerText();
  await page.keyboard.press(`${ALT}+Q`);
  await page.keyboard.press(number);
  await expect(panel(page, 'A’s side')).toContainText('15 life');
  await expect(entryLine(page)).toHaveValue('');
});

test('a third player and a battlefield’s controller are set by mouse, and the table shows focus', async ({
  app: { page },
}) => {
  await openBoard(page, 'Riftbound');
  await pickFromMenu(page, 'Add to the board', 'Players and turn');
  await page.getByRole('radiogroup', { name: 'Number of players' }).getByText('3').click();
  await confirm(page, 'Change');
  await jot(page, 'a sergeant left attacking', 'c skulker left defending');
  await expect(panel(page, 'What happened')).toContainText('A has focus');

  await button(panel(page, 'Board'), /^Left/).click();
  await button(page, 'Edit left').click();
  await select(page, 'Controller, if its units do not show it', 'B');
  await confirm(page, 'Change');
  await expect(button(panel(page, 'Board'), /^Left/)).toHaveAccessibleName(/controlled by B$/);
});

test('cancelling a search ends its thread before it has an answer', async ({ app }) => {
  const { page } = app;
  await openBoard(page, 'Magic');
  await jot(page, 'a 40 grizzly bears', 'a 4 levitation', 'b 4 gravity sphere', 'a 2 opalescence', 'b humility');
  await expect(tile(page, 'Humility')).toContainText('Creature');
  await app.electron.evaluate(() => {
    globalThis.threads = [];
    process.on('worker', (worker) => {
      globalThis.threads.push('started');
      for (const event of ['message', 'exit']) worker.on(event, () => globalThis.threads.push(event));
    });
  });
  await button(page, 'Does order matter?').click();
  await confirm(page, 'Cancel');
  await expect.poll(() => app.electron.evaluate(() => globalThis.threads)).toEqual(['started', 'exit']);
});
