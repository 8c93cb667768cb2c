import { readdir, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { answer, jot, openBoard } from './support/board';
import {
  beJudge,
  button,
  chooseInfraction,
  confirm,
  decide,
  exportEvent,
  field,
  logAppeal,
  mergeFile,
  openEventFile,
  panel,
  saveCall,
  saveFile,
  select,
  takeCall,
  typeCall,
} from './support/floor';
import { largeEvent } from './support/large-event';
import { look } from './support/look';
import { expect, pdfText, test } from './support/test';

test('with no event set up, calls stay open side by side, and a paper slip keeps both times', async ({ app }) => {
  await look(app, 'first-start');
  await typeCall(app.page, '5', 'Still thinking');
  await typeCall(app.page, '6', 'Asked about a token');
  await app.goTo('Calls');
  await expect(app.page.getByRole('navigation', { name: 'Open calls' }).getByRole('link')).toHaveText([
    /Table 5/,
    /Table 6/,
  ]);

  await button(app.page, 'Enter a paper slip').click();
  await app.page.getByLabel('When it happened').fill('2026-03-14T09:26');
  await field(app.page, 'Player A').fill('Walk In');
  await field(app.page, 'Ruling').fill('Backed up to the draw');
  await select(app.page, 'Remedy', 'Back-up');
  await button(app.page, /Save ruling/).click();
  await expect(app.page.getByRole('alert')).toContainText('Say who approved the back-up');
  await field(app.page, 'Approved by').fill('Hana Headsample');

  for (const [who, name] of [
    ['Walk In', ''],
    ['Spectator', 'Looker On'],
  ]) {
    const dialog = await chooseInfraction(app.page, 'Outside Assistance');
    await dialog.getByRole('radiogroup', { name: 'Who' }).getByText(who).click();
    if (name) await field(dialog, 'Spectator’s name').fill(name);
    await confirm(app.page, 'Add penalty');
  }
  await look(app, 'slip');
  await saveCall(app.page);
  const ruling = panel(app.page, 'Ruling');
  await expect(ruling).toContainText(/Opened2026-03-14 09:26:00.*Slip entered\d{4}/);
  await expect(ruling).toContainText('Back-up, approved by Hana Headsample');
  await expect(ruling.getByRole('listitem')).toHaveText([/Match Loss Walk In/, /Match Loss Looker On \(spectator\)/]);
});

test('a list comes from a file, and the judge says which of two namesakes is at the table', async ({ app }) => {
  const { page } = app;
  const lists = [
    '1001\tSample, Sam\r\n1002\tSample, Sam\r\n1003\tDummy, Zoë',
    'Player,Table\nSam Sample,1\nZoë Dummy,1\nSam Sample,2',
  ];
  await app.goTo('Players');
  for (const list of lists) {
    await button(page, 'Import players or pairings').click();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from(`\uFEFF${list}`, 'utf16le') });
    await confirm(page, 'Import');
  }
  await expect(panel(page, '3 players')).toBeVisible();

  await typeCall(page, '1', 'Asked about a token');
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByText('Not saved. Which Sample, Sam is this?')).toBeVisible();
  await field(page, 'Player A').press('ArrowDown');
  await page.getByRole('option', { name: 'Sample, Sam (1002)' }).click();
  await field(page, 'Player B').fill('');
  await field(page, 'Player B').pressSequentially('zoe');
  for (const key of ['ArrowDown', 'Enter', 'Tab']) await page.keyboard.press(key);
  await saveCall(page);
  await expect(panel(page, 'Ruling')).toContainText('Sample, Sam v Dummy, Zoë');
  await app.goTo('Players');
  await page.getByRole('link', { name: 'Sample, Sam (1002)' }).click();
  await expect(panel(page, 'Sample, Sam (1002)')).toContainText('Asked about a token');
});

test('a long PDF can be cancelled, and a shorter one repeats its table headings', async ({ app }) => {
  const { page } = app;
  const file = (name: string) => test.info().outputPath(name);
  await writeFile(file('large.fjevent'), largeEvent(200, 2400, 240));
  await mergeFile(app, file('large.fjevent'));
  await app.goTo('Reports');
  await app.willSaveTo(file('cancelled.pdf'));
  await button(page, 'Export PDF').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await confirm(page, 'Cancel');

  await panel(page, 'Contents').getByText('Round', { exact: true }).click();
  const pdf = await pdfText(await saveFile(app, 'Export PDF', file('round.pdf')));
  expect(pdf.match(/Call Day Round Table Person Infraction What happened Penalty Judge/g).length).toBeGreaterThan(1);
  expect(await readdir(file(''))).not.toContain('cancelled.pdf');
});

test('the head judge changes the board, sees both results, and both are kept', async ({ app }) => {
  const { page } = app;
  await openBoard(page, 'Riftbound');
  await jot(page, 'a mystic poro left', 'b plays eclipse on poro');
  await expect(field(page, 'Ruling')).toHaveValue(/Mystic Poro/);
  await field(page, 'Player A').fill('Ada Example');
  await chooseInfraction(page, 'General Error');
  await confirm(page, 'Add penalty');
  await look(app, 'board-call');
  await saveCall(page);
  await look(app, 'board-saved');
  await logAppeal(page, 'Dragon Form was played too');

  await button(page, 'Hear appeal').click();
  await page.keyboard.type('Hana Headsample\n');
  await button(page, /Change the board/).click();
  await jot(page, 'a plays dragon form on poro');
  await expect(answer(page)).toContainText('1 Might');
  await look(app, 'appeal-board');
  await button(page, /Compare and decide/).click();
  await expect(panel(page, 'Original result')).not.toContainText('Dragon Form');
  await expect(panel(page, 'Result on the changed board')).toContainText('Dragon Form');
  await page.getByText('Overturned', { exact: true }).click();
  await look(app, 'appeal-compare');
  await decide(page, 'Overturned', 'A spell was left out');

  const pdf = await pdfText(await saveFile(app, 'Export PDF', test.info().outputPath('appeal.pdf')));
  const [, final, original] = pdf.split(/Engine’s answer/i);
  expect(final).toMatch(/\d\d:\d\d:\d\d 2 .*Dragon Form/);
  expect(original).toMatch(/\d\d:\d\d:\d\d 1 .*Eclipse/);
  expect(original).not.toContain('Dragon Form');

  await typeCall(page, '15', 'Asks about mystic poro');
  await expect(page.getByRole('list', { name: 'Earlier rulings' })).toContainText('Table 14');
  await look(app, 'precedents');
});

test('an example is saved apart from real calls', async ({ app }) => {
  const { page } = app;
  await takeCall(page, '1', 'A real ruling');
  await app.goTo('Calls');
  await button(page, 'Examples').click();
  await page.getByRole('menuitem', { name: 'Eclipse, then Dragon Form' }).click();
  await expect(answer(page)).toContainText('1 Might');
  await saveCall(page);
  await takeCall(page, '2', 'Another real ruling');
  await app.goTo('Calls');
  await expect(page.getByRole('table', { name: 'Rulings' }).getByRole('link')).toHaveText(['Table 2', 'Table 1']);
});

test('the head judge’s threshold counts, a departure is signed, and a withdrawn appeal changes nothing', async ({
  app,
}) => {
  const { page } = app;
  const threshold = field(page, 'Game play errors in one category');
  await app.goTo('Event');
  await field(page, 'Event name').fill('Sample Cup');
  await page.getByText('Magic', { exact: true }).click();
  await expect(threshold).toBeDisabled();
  await beJudge(page, 'Hana Headsample', 'Head judge');
  await threshold.fill('1');
  await button(page, 'Save event').click();
  await expect(page.getByRole('heading', { name: 'Sample Cup' })).toBeVisible();

  await beJudge(page, 'Flo Floorsample', 'Floor judge');
  await typeCall(page, '1', 'Cast with the wrong mana');
  await field(page, 'Player A').fill('Ada Example');
  const dialog = await chooseInfraction(page, 'Game Rule Violation');
  await expect(dialog).toContainText(
    'Game Loss. Upgraded: first Warning in this category today (the head judge’s threshold',
  );
  await dialog.getByRole('radiogroup', { name: 'Penalty given' }).getByText('Warning').click();
  await select(page, 'Head judge who approved', 'Hana Headsample');
  await field(page, 'Reason for departing').fill('A judge misled her');
  await confirm(page, 'Add penalty');
  await saveCall(page);
  await logAppeal(page, 'Thinks it harsh');
  await button(page, 'Withdraw appeal').click();
  await confirm(page, 'Withdraw');
  await expect(panel(page, 'Ruling')).toContainText(
    /Appeal withdrawn.*In place of Game Loss, approved by Hana Headsample: A judge misled her/,
  );
});

test('deleting one event leaves another whole, with its open call', async ({ app }) => {
  const { page } = app;
  await takeCall(page, '1', 'A ruling to keep');
  await typeCall(page, '2', 'Still open');
  await app.goTo('Event');
  await button(page, 'New event').click();
  await expect(button(page, 'New event')).toBeDisabled();
  await takeCall(page, '3', 'A ruling to delete');
  await app.goTo('Event');
  await button(page, 'Delete event').click();
  await page.getByText('I have exported it').click();
  await confirm(page, 'Delete for good');
  await app.restart();
  await expect(app.page.getByRole('main').getByRole('link')).toHaveText([/Table 2/, 'Table 1']);
  await expect(app.page.getByText('Restored')).toBeHidden();
});

test('a player typed in on two laptops can be joined, and a name cannot steer a file', async ({ launch }) => {
  const [one, two] = [await launch('one'), await launch('two')];
  await beJudge(one.page, 'Hana Headsample', 'Head judge');
  await mergeFile(two, await exportEvent(one, test.info().outputPath('empty.fjevent')));
  for (const { page } of [one, two]) {
    await typeCall(page, '1', 'Arrived late');
    await field(page, 'Player A').fill('../../Ada\\Example');
    await saveCall(page);
  }
  await mergeFile(one, await exportEvent(two, test.info().outputPath('two.fjevent')));
  await one.goTo('Appeals');
  await button(one.page, 'One player').click();
  await one.goTo('Players');
  await panel(one.page, '1 player').getByRole('link').click();
  await button(one.page, 'Report').click();
  await expect(panel(one.page, 'Preview').getByRole('heading', { name: /^Call \d/ })).toHaveCount(2);

  const offered = one.electron.evaluate(
    ({ dialog }) =>
      new Promise((resolve) => {
        dialog.showSaveDialog = async (_window, { defaultPath }) => {
          resolve(defaultPath);
          return { canceled: true };
        };
      }),
  );
  await button(one.page, 'Export CSV').click();
  expect(basename(await offered)).toMatch(/^Unnamed event - [^:]+Ada-Example\.csv$/);
});

test('calls taken before the event’s file arrives can be brought into it', async ({ app }) => {
  const file = test.info().outputPath('event.fjevent');
  await writeFile(file, largeEvent(20, 10, 10));
  await takeCall(app.page, '1', 'Taken at the door');
  await typeCall(app.page, '2', 'Still open');
  await (await openEventFile(app, file)).getByText('Copy in the 1 call').click();
  await confirm(app.page, 'Merge');
  const page = await app.restart();
  await expect(page.getByRole('banner')).toContainText('Sample Regional');
  await field(page, 'Search calls').fill('door');
  await expect(panel(page, '1 of 11 rulings')).toContainText('Taken at the door');
  await expect(page.getByRole('navigation', { name: 'Open calls' })).toContainText('Table 2');
});
