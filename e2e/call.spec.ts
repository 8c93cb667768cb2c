import { answer, entryLine, jot, openBoard, pickFromMenu, tile } from './support/board';
import {
  beJudge,
  button,
  confirm,
  decide,
  field,
  logAppeal,
  openRuling,
  panel,
  saveCall,
  saveFile,
  select,
} from './support/floor';
import { expect, pdfText, test } from './support/test';

const CALLS = [
  {
    game: 'Riftbound',
    lines: ['a mystic poro left', 'b plays eclipse on poro', 'a plays dragon form on poro'],
    ruled: 'Mystic Poro has 1 Might',
    inReport: ['Mystic Poro', 'B plays Eclipse, choosing Mystic Poro', 'A plays Dragon Form', '479.4'],
  },
  {
    game: 'Magic',
    lines: ['a urborg', 'a forest', 'b casts blood moon'],
    ruled: 'Urborg, Tomb of Yawgmoth is a Legendary Land — Mountain',
    inReport: ['Forest', 'B casts Blood Moon', '613.8'],
  },
] as const;

for (const { game, lines, ruled, inReport } of CALLS) {
  test(`a ${game} call goes from the board, through a restart and an appeal, to a PDF`, async ({ app }) => {
    await beJudge(app.page, 'Flo Floorsample', 'Floor judge');
    await openBoard(app.page, game);
    await jot(app.page, ...lines);
    await expect(answer(app.page)).toContainText(ruled);
    await expect(field(app.page, 'Ruling')).toHaveValue(new RegExp(ruled));
    await saveCall(app.page);

    const page = await app.restart();
    await openRuling(app, ruled);
    await expect(answer(page)).toContainText(ruled);
    await expect(page.getByRole('table', { name: 'Effect log' })).toContainText(/\d\d:\d\d:\d\d/);
    await button(page, 'Run again').click();
    await expect(page.getByRole('dialog')).toContainText('No difference');
    await page.keyboard.press('Escape');

    await logAppeal(page, 'The later effect should win.');
    await beJudge(page, 'Hana Headsample', 'Head judge');
    await button(page, 'Hear appeal').click();
    await decide(page, 'Upheld', 'The layers decide, and not the order of play.');

    const report = await pdfText(await saveFile(app, 'Export PDF', test.info().outputPath('call.pdf')));
    const appeal = ['The later effect should win.', 'Upheld', 'The layers decide, and not the order of play.'];
    for (const words of [ruled, ...inReport, ...appeal, 'Flo Floorsample', 'Hana Headsample']) {
      expect(report).toContain(words);
    }
    expect(report).toMatch(/\d\d:\d\d:\d\d/);
  });
}

test('a board is built by mouse alone, the engine asks for the target, and edits can be undone', async ({
  app: { page },
}) => {
  await openBoard(page, 'Riftbound');
  await pickFromMenu(page, 'Add to the board', 'Card by name');
  await field(page, 'Card').pressSequentially('myst');
  await page.getByRole('option', { name: 'Mystic Poro' }).click();
  await select(page, 'Location', 'left');
  await confirm(page, 'Add');
  await jot(page, 'b sergeant');

  await pickFromMenu(page, 'Add a step', 'Play a card');
  await field(page, 'Card').pressSequentially('dragon f');
  await page.getByRole('option', { name: 'Dragon Form' }).click();
  await confirm(page, 'Add');
  await expect(answer(page)).toContainText('A choice is needed');
  await button(answer(page), /Mystic Poro/).click();
  await expect(answer(page)).toContainText('Mystic Poro has 5 Might');
  await expect(tile(page, 'Mystic Poro')).toHaveAccessibleName(/printed 2 ?, now 5/);

  await button(page, 'Undo').click();
  await expect(answer(page)).toContainText('A choice is needed');
  await entryLine(page).press('ControlOrMeta+Y');
  await expect(answer(page)).toContainText('Mystic Poro has 5 Might');
});

test('a card that does not exist gets a message, and the rest of the board is kept', async ({ app: { page } }) => {
  await openBoard(page, 'Magic');
  await jot(page, 'a grizzly bears', 'b zzyzx');
  await expect(entryLine(page)).toHaveValue('b zzyzx');
  await expect(page.locator('.entry-note u')).toHaveText('zzyzx');
  await entryLine(page).clear();

  await pickFromMenu(page, 'Add to the board', 'Card by name');
  await field(page, 'Card').fill('Hil Gient');
  await page.keyboard.press('Tab');
  await confirm(page, 'Add');
  await expect(panel(page, 'Why')).toContainText('Did you mean "Hill Giant"?');
  await expect(tile(page, 'Grizzly Bears')).toBeVisible();
});

test('a failure of the engine shows a message and keeps the judge’s work', async ({ app }) => {
  const { page } = app;
  await openBoard(page, 'Magic');
  await jot(page, 'a grizzly bears', 'b hill giant');
  await tile(page, 'Hill Giant').click();
  await app.electron.evaluate(({ ipcMain }) => {
    ipcMain.removeHandler('ask');
    ipcMain.handle('ask', () => ({ ok: false, message: 'The engine fell over.' }));
  });
  await pickFromMenu(page, 'Then…', 'Destroy');

  await expect(panel(page, 'Why')).toContainText('The engine fell over.');
  await expect(tile(page, 'Grizzly Bears')).toBeVisible();
  await expect(panel(page, 'What happened')).toContainText('Hill Giant is destroyed');
});
