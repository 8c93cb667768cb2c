import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import type { App } from './support/app';
import { jot, openBoard, pickFromMenu } from './support/board';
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
  openRuling,
  panel,
  saveCall,
  saveFile,
  takeCall,
  typeCall,
} from './support/floor';
import { look } from './support/look';
import { expect, pdfText, test } from './support/test';

const PAIRINGS = `Sample Open, round 1

Table;Player;Player ID;Opponent;Opponent ID
1;Ada Example;1001;Bo Specimen;1002
2;Zoë Dummy;1003;Пример Образцов;1004
3;Sam Sample;1005;<b>=Markup</b>;1006
4;Sam Sample;1007;BYE;
`;

async function setUp(app: App) {
  const { page } = app;
  await beJudge(page, 'Hana Headsample', 'Head judge');
  await app.goTo('Event');
  await field(page, 'Event name').fill('Sample Open');
  await button(page, 'Save event').click();
  await field(page, 'Judge’s name').fill('Flo Floorsample');
  await button(page, 'Add judge').click();
  await button(page, 'Start round 1').click();
  await confirm(page, 'Start the clock');

  await app.goTo('Players');
  await button(page, 'Import players or pairings').click();
  await field(page, 'Paste a list').fill(PAIRINGS);
  await expect(page.getByRole('dialog')).toContainText(
    '7 new players, 0 updated, 0 already listed. 4 tables for round 1.',
  );
  await look(app, 'import');
  await confirm(page, 'Import');
}

async function penalise(app: App, table: string, text: string, suggestion: string) {
  await typeCall(app.page, table, text);
  await expect(await chooseInfraction(app.page, 'General Error')).toContainText(suggestion);
  await confirm(app.page, 'Add penalty');
  await saveCall(app.page);
}

async function correct(app: App, from: string, to: string) {
  await openRuling(app, from);
  await button(app.page, 'Correct').click();
  await field(app.page, 'Ruling').fill(to);
  await field(app.page, 'Reason for the correction').fill('Misheard');
  await saveCall(app.page);
}

test('two laptops work one event, and hand over one record', { lock: 'clipboard' }, async ({ launch }) => {
  test.setTimeout(600_000);
  const head = await launch('head');
  const floor = await launch('floor');
  const file = (name: string) => test.info().outputPath(name);

  await test.step('the head judge sets it up, and the floor judge imports it', async () => {
    await setUp(head);
    await mergeFile(floor, await exportEvent(head, file('set-up.fjevent')));
    await beJudge(floor.page, 'Flo Floorsample');
    await expect(floor.page.getByRole('banner')).toContainText(/Sample OpenR1 · \d\d:\d\d/);
  });

  await test.step('a table number fills in both players, and the extension is listed', async () => {
    await typeCall(floor.page, '3', '=1+1, said Sam');
    await expect(field(floor.page, 'Player A')).toHaveValue('Sam Sample (1005)');
    await expect(field(floor.page, 'Player B')).toHaveValue('<b>=Markup</b>');
    await field(floor.page, 'Extension (min)').fill('4');
    await look(floor, 'open-call');
    await saveCall(floor.page);
    await floor.goTo('Calls');
    await expect(floor.page.getByRole('table', { name: 'Extended tables' })).toContainText('34 min');
  });

  await test.step('the third Warning is upgraded, then overturned on appeal', async () => {
    await penalise(floor, '1', 'Ada moved an exhausted unit', 'This is the first Warning');
    await penalise(floor, '1', 'Ada played a spell out of turn', 'This is the second Warning');
    await typeCall(floor.page, '1', 'Ada Example scored twice');
    const dialog = await chooseInfraction(floor.page, 'General Error');
    await expect(dialog).toContainText('Game Loss. Upgraded: third Warning in this category (TR 702.1.b.1).');
    await expect(dialog.getByRole('region', { name: 'Laptops covered' })).toContainText(
      /Hana Headsample \(Laptop \w{4}\)\d\d:\d\d/,
    );
    await dialog.getByRole('radiogroup', { name: 'Penalty given' }).getByText('Warning').click();
    await expect(button(dialog, 'Add penalty')).toBeDisabled();
    await look(floor, 'penalty');
    await dialog.getByRole('radiogroup', { name: 'Penalty given' }).getByText('Game Loss').click();
    await confirm(floor.page, 'Add penalty');
    await saveCall(floor.page);
    await button(floor.page, 'Copy slip').click();
    await expect
      .poll(() => floor.electron.evaluate(({ clipboard }) => clipboard.readText()))
      .toContain('Player: Example, Ada\nInfraction: General Error (TR 702.16)\nPenalty: Game Loss');
    await logAppeal(floor.page, 'Bo agreed to the score');

    await expect(await openEventFile(head, await exportEvent(floor, file('floor-1.fjevent')))).toContainText(
      '4 new calls',
    );
    await look(head, 'merge');
    await confirm(head.page, 'Merge');
    await head.goTo('Appeals');
    await look(head, 'queue');
    await button(head.page, 'Hear appeal').click();
    await head.page.getByText('Overturned', { exact: true }).click();
    await look(head, 'hearing');
    await decide(head.page, 'Overturned', 'The second point came from a trigger');
    await expect(head.page.getByRole('list', { name: 'Penalties' })).toContainText('Overturned Game Loss');
    await expect(button(head.page, 'Appeal')).toBeHidden();
    await look(head, 'saved-call');
  });

  await test.step('the laptops drift apart', async () => {
    await penalise(floor, '2', 'Zoë forgot a cost', 'first Warning');
    await penalise(floor, '2', 'Zoë forgot another', 'second Warning');
    await penalise(head, '2', 'Zoë chose no target', 'first Warning');
    await correct(floor, 'exhausted unit', 'Ada moved a stunned unit');
    await correct(head, 'exhausted unit', 'Ada moved a gear');
    await takeCall(floor.page, '4', 'The bye counts as a win');

    await head.goTo('Appeals');
    await button(head.page, 'Appeal from another laptop').click();
    await field(head.page, 'Table').fill('4');
    await field(head.page, 'Floor judge').fill('Flo');
    await field(head.page, 'The ruling, in short').fill('About the bye');
    await confirm(head.page, 'Log appeal');
    await button(head.page, 'Hear appeal').click();
    await decide(head.page, 'Upheld', 'It does');
  });

  await test.step('the head judge settles what the merge shows', async () => {
    await mergeFile(head, await exportEvent(floor, file('floor-2.fjevent')));
    await head.goTo('Appeals');
    await expect(panel(head.page, 'To settle (3)')).toContainText('Zoë Dummy was given a Warning');
    await look(head, 'matters');
    await button(head.page, 'Make it a Game Loss').click();
    await button(head.page, 'Join').click();
    await button(head.page, 'Compare and settle').click();
    await head.page.getByRole('radiogroup').getByText('Flo Floorsample').click();
    await field(head.page, 'Reason').fill('Flo was at the table');
    await look(head, 'rivals');
    await confirm(head.page, 'Settle');
    await expect(panel(head.page, 'To settle (0)')).toBeVisible();
  });

  await test.step('an altered file changes nothing, and merging back leaves both the same', async () => {
    const whole = await exportEvent(head, file('whole.fjevent'));
    await look(head, 'event');
    await writeFile(file('altered.fjevent'), (await readFile(whole, 'utf8')).replace('scored twice', 'scored once'));
    await openEventFile(floor, file('altered.fjevent'));
    await expect(floor.page.getByRole('alert').filter({ hasText: 'Nothing was imported' })).toContainText('altered');
    await mergeFile(floor, whole);
    await expect(await openEventFile(floor, whole)).toContainText('Nothing: this laptop has it all');
    await confirm(floor.page, 'Merge');
    const entriesOf = async (path: string) => JSON.parse(await readFile(path, 'utf8')).entries;
    expect(await entriesOf(await exportEvent(floor, file('again.fjevent')))).toEqual(await entriesOf(whole));
  });

  await test.step('calls and players can be found', async () => {
    await floor.restart();
    await expect(panel(floor.page, '8 rulings')).toBeVisible();
    await look(floor, 'calls');
    await field(floor.page, 'Search calls').fill('zoe');
    await button(floor.page, 'Filter').click();
    await field(floor.page, 'Judge').fill('hana');
    await expect(panel(floor.page, '1 of 8 rulings')).toContainText('Zoë chose no target');
    await floor.goTo('Players');
    await expect(floor.page.getByRole('link', { name: /^Sam Sample/ })).toHaveText([
      'Sam Sample (1005)',
      'Sam Sample (1007)',
    ]);
    await floor.page.getByRole('link', { name: 'Ada Example' }).click();
    await expect(floor.page.getByRole('list', { name: 'Earlier penalties' }).getByRole('listitem')).toHaveCount(2);
    await look(floor, 'players');
  });

  await test.step('the official report comes out in every format', async () => {
    await head.goTo('Reports');
    await look(head, 'reports');
    const text = async (format: string, name: string) =>
      readFile(await saveFile(head, `Export ${format}`, file(name)), 'utf8');
    const pdf = await pdfText(await saveFile(head, 'Export PDF', file('event.pdf')));
    const [html, markdown, csv, json] = [
      await text('HTML', 'event.html'),
      await text('Markdown', 'event.md'),
      await text('CSV', 'event.csv'),
      await text('JSON', 'event.json'),
    ];
    for (const report of [pdf, html, markdown, csv, json]) {
      for (const part of [
        'Пример Образцов',
        'Ada moved a stunned unit',
        'The second point came from a trigger',
        'Game Loss',
      ])
        expect(report).toContain(part);
    }
    expect(pdf).toMatch(/Page 1 of \d/);
    expect(pdf).toContain('5 (Game Loss 1, Warning 4)');
    expect(pdf).toContain('<b>=Markup</b>');
    expect(html).not.toContain('<b>');
    expect(Papa.parse(csv, { header: true }).data[0]).toMatchObject({
      Table: '3',
      Ruling: "'=1+1, said Sam",
      Extension: '4',
    });
    expect(JSON.parse(json).calls).toHaveLength(8);
  });

  await test.step('the teaching report names no player', async () => {
    await head.page.getByText('Teaching', { exact: true }).click();
    await head.page.getByText('The second point came').click();
    await look(head, 'teaching');
    const pdf = await pdfText(await saveFile(head, 'Export PDF', file('teaching.pdf')));
    expect(pdf).toContain('Player A scored twice');
    expect(pdf).not.toMatch(/\b(Ada|Example|Bo|Specimen)\b/);
  });

  await test.step('deleting the event leaves no name on the laptop', async () => {
    await floor.goTo('Event');
    await button(floor.page, 'Delete event').click();
    await floor.page.getByText('I have exported it').click();
    await confirm(floor.page, 'Delete for good');
    await floor.restart();
    await expect(floor.page.getByText('No rulings yet')).toBeVisible();
    await floor.quit();
    expect(await filesHolding(floor.dataDir, 'Bo Specimen')).toEqual([]);
    expect(await filesHolding(head.dataDir, 'Bo Specimen')).not.toEqual([]);
  });
});

async function filesHolding(folder: string, word: string) {
  const names = await readdir(folder, { recursive: true });
  const contents = await Promise.all(names.map((name) => readFile(join(folder, name)).catch(() => Buffer.of())));
  return names.filter((_, index) => contents[index].includes(word) || contents[index].includes(word, 0, 'utf16le'));
}

test('on the second day, a call follows its time, its table and the people who are put right', async ({ app }) => {
  const { page } = app;
  const morning = new Date(2026, 10, 7, 10);
  await page.clock.setSystemTime(morning);
  const post = async (list: string) => {
    await app.goTo('Players');
    await button(page, 'Import players or pairings').click();
    await field(page, 'Paste a list').fill(`Table,Player,Opponent\n${list}`);
    await confirm(page, 'Import');
  };
  const violate = async (table: string, text: string) => {
    await typeCall(page, table, text);
    const dialog = await chooseInfraction(page, 'Game Rule Violation');
    await expect(dialog).not.toContainText('Upgraded');
    await confirm(page, 'Add penalty');
  };
  await app.goTo('Event');
  await field(page, 'Event name').fill('Sample Weekend');
  await page.getByRole('radiogroup', { name: 'Game' }).getByText('Magic').click();
  await button(page, 'Save event').click();
  await post('1,Ada Example,Bo Specimen\n2,Cy Dummy,Will Moon');
  for (const text of ['First slip', 'Second slip']) {
    await violate('1', text);
    await saveCall(page);
  }

  await test.step('the next morning’s is a Warning, and moves with the table', async () => {
    await page.clock.setSystemTime(new Date(2026, 10, 8, 9, 30));
    await post('1,Ada Example,Cy Dummy\n2,Will Moon,Bo Specimen');
    await violate('1', 'He will not untap under Blood Moon, says Moon.');
    await expect(field(page, 'Day')).toHaveValue('2');
    await field(page, 'Table').fill('2');
    await page.keyboard.press('ControlOrMeta+S');
    await expect(page.getByText('Not saved. Ada Example is no longer in this call')).toBeVisible();
    await look(app, 'stray');
    await button(page, 'Will Moon').click();
    await saveCall(page);
    await expect(panel(page, 'Ruling')).toContainText('Warning Will Moon');
  });

  await test.step('the judge claims her rulings, and a player is renamed', async () => {
    await beJudge(page, 'Hana Headsample', 'Head judge');
    await app.goTo('Event');
    await pickFromMenu(page, 'Say whose', 'Hana Headsample');
    await app.goTo('Players');
    await page.getByRole('link', { name: 'Ada Example' }).click();
    await pickFromMenu(page, 'Put this player right', 'Rename…');
    await field(page, 'Name').fill('Ada Exemplar');
    await confirm(page, 'Rename');
    await page.setViewportSize({ width: 1024, height: 700 });
    await app.goTo('Calls');
    await expect(page.getByRole('row', { name: /First slip/ })).toContainText(/Ada Exemplar.*Hana Headsample/);
    expect((await page.getByRole('cell', { name: 'First slip' }).boundingBox())?.width).toBeGreaterThan(120);
    await look(app, 'narrow');
  });

  await test.step('the reports have both days, and the teaching one reads as English', async () => {
    await app.goTo('Reports');
    const pdf = await pdfText(await saveFile(app, 'Export PDF', test.info().outputPath('days.pdf')));
    expect(pdf).toMatch(/Day 1, 2026-11-07.*Day 2, 2026-11-08.*Page 1 of 1/);
    await panel(page, 'Contents').getByText('Teaching').click();
    await panel(page, 'Contents').getByText('Event', { exact: true }).click();
    await expect(panel(page, 'Preview')).toContainText('He will not untap under Blood Moon, says Player A.');
    await button(page, 'Read through and edit').click();
    await field(page, 'Passage 1').fill('A creature was not untapped');
    await confirm(page, 'Done');
    await expect(panel(page, 'Preview')).toContainText('A creature was not untapped');
  });

  await test.step('deleting the event names the call that is still open', async () => {
    await typeCall(page, '9', 'Unfinished');
    await app.goTo('Event');
    await button(page, 'Delete event').click();
    await expect(page.getByRole('dialog')).toContainText('1 open call will be lost (Table 9');
  });
});

test('a ruling that its board has outrun is not saved unseen', async ({ app: { page } }) => {
  await openBoard(page, 'Magic');
  await jot(page, 'a grizzly bears', 'b shock on bears');
  await expect(field(page, 'Ruling')).toHaveValue(/graveyard/);
  await field(page, 'Ruling').fill('The Bears die.');
  await jot(page, 'a giant growth on bears in response');
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByText(/Your ruling: .*The Bears die/)).toBeVisible();
  await button(page, 'Save the board’s answer').click();
  await expect(panel(page, 'Ruling')).toContainText('5/5');
});

test('a list in Excel’s own encoding keeps its accents, and a namesake is not passed over', async ({ app }) => {
  const { page } = app;
  await app.goTo('Players');
  await button(page, 'Import players or pairings').click();
  const buffer = Buffer.from('Table,Player,Opponent\n1,Zoë Example,René Dummy\n2,Zoë Example,Bo Specimen', 'latin1');
  await page.locator('input[type=file]').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('table', { name: 'Preview' })).toContainText('René Dummy');
  await confirm(page, 'Import');
  await typeCall(page, '1', 'Which of them?');
  await page.keyboard.press('ControlOrMeta+P');
  await expect(page.getByRole('radio', { name: 'René Dummy' })).not.toBeChecked();
});
