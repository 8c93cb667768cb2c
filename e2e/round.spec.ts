import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { getDocumentProxy } from 'unpdf';
import { MAGIC_CARDS, RIFTBOUND_CARDS, RIFTBOUND_LIST } from '../engine/decks/testing';
import { jot, openBoard, pickFromMenu, tile } from './support/board';
import {
  button,
  chooseFiles,
  confirm,
  exportEvent,
  field,
  mergeFile,
  openTab,
  panel,
  saveCall,
  saveFile,
  select,
  setUpEvent,
} from './support/floor';
import { importFiles } from './support/library';
import { look } from './support/look';
import { expect, pdfText, test } from './support/test';

const PAIRINGS = [
  '1,Ada Example,Bo Specimen',
  '2,Cy Sample,Di Sample',
  ...Array.from({ length: 58 }, (_, at) => `${at + 3},Sample A${at},Sample B${at}`),
].join('\n');

const GAMES = {
  Magic: {
    cards: MAGIC_CARDS,
    format: 'Modern',
    list: '4 Harbour Gull\n4 Tide Heron\n2 Ebb/Flood\n50 Island\n\n3 Gull Flock',
    typo: ['Tide Heron', 'Tide Herron'],
    banned: ['50 Island', '49 Island\n1 Rogue Wave', 'Rogue Wave'],
    short: 'Harbour Gull',
    turns: 5,
  },
  Riftbound: {
    cards: RIFTBOUND_CARDS,
    format: 'Standard',
    list: RIFTBOUND_LIST,
    typo: ['Haystack', 'Haystak'],
    banned: ['39 Nap', '1 Loud Snorer\n38 Nap', 'Loud Snorer'],
    short: 'Napping Poro',
    turns: 3,
  },
};

for (const [game, { cards, format, list, typo, banned, short, turns }] of Object.entries(GAMES)) {
  test(`a ${game} round goes from the lists to the scorekeeper’s sheet`, { lock: 'clipboard' }, async ({
    app,
    launch,
  }) => {
    const { page } = app;
    const out = (name) => test.info().outputPath(name);
    await importFiles(app, cards);
    await confirm(page, 'Done');
    await setUpEvent(app, game, PAIRINGS);

    await test.step('decklists', async () => {
      const files = {
        'Example, Ada.txt': list,
        'bo_specimen_deck.txt': list.replace(...typo),
        'cy.txt': list.replace(banned[0], banned[1]),
        'notes.pdf': '%PDF-1.7',
      };
      mkdirSync(out('lists'));
      for (const [name, text] of Object.entries(files)) writeFileSync(join(out('lists'), name), text);
      writeFileSync(
        out('lists.zip'),
        zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))),
      );
      await app.goTo('Round');
      await openTab(page, 'Decklists');
      await select(page, 'Format', new RegExp(`^${format}`));
      await button(page, 'Import decklists').click();
      await (game === 'Magic'
        ? chooseFiles(page, 'Choose a folder', out('lists'))
        : chooseFiles(page, 'Choose files or a zip', out('lists.zip')));
      await expect(page.getByRole('dialog')).toContainText(
        /notes.pdf is left out. It is not text.*1 list has no player/,
      );
      await select(page, typo[1], typo[0]);
      await page.getByRole('combobox', { name: /cy\.txt/ }).fill('Cy Sample');
      await page.keyboard.press('Tab');
      await look(app, 'import');
      await confirm(page, 'Import 3 lists');
      await expect(panel(page, '3 lists, 1 illegal')).toContainText(`${banned[2]} is banned in ${format}`);
      await page.getByRole('link', { name: 'Cy Sample' }).click();
      await expect(panel(page, 'Cy Sample')).toContainText(/is banned.*\(M?TR 6/);
      await look(app, 'lists');

      await button(page, 'Bans').click();
      await field(page, 'Card').pressSequentially(banned[2].slice(0, 5));
      await page.getByRole('option', { name: banned[2] }).click();
      await button(page, 'Allow').click();
      await look(app, 'bans');
      await confirm(page, 'Done');
      await expect(panel(page, '3 lists, 0 illegal')).toBeVisible();
    });

    await test.step('deck checks', async () => {
      await openTab(page, 'End of round');
      await button(page, 'Start round 1').click();
      await confirm(page, 'Start the clock');
      await openTab(page, 'Deck checks');
      await button(page, 'Pick at random').click();
      await expect(field(page, 'Table')).toHaveValue(/^\d+$/);
      await field(page, 'Table').fill('1');
      await page.keyboard.press('Enter');
      const [ada, bo] = [panel(page, 'Ada Example'), panel(page, 'Bo Specimen')];
      await button(ada, `One fewer ${short}`).click();
      await button(ada, 'Tick the rest').click();
      await button(bo, 'Tick the rest').click();
      await expect(field(page, 'Ruling')).toHaveValue(
        `Deck check.\nAda Example: Missing: 1 ${short}.\nBo Specimen: Matches the list.`,
      );
      await look(app, 'check');
      await button(ada, 'There is a problem').click();
      await button(page, /^Yes/).press('y');
      while (!(await panel(page, 'Outcome').isVisible())) await page.keyboard.press('n');
      await expect(panel(page, 'Outcome')).toContainText(/Ada Example · Decklist (Problem|Error)/);
      await confirm(page, 'Use this ruling');
      await field(page, 'Extension (min)').fill('7');
      await saveCall(page);

      await app.goTo('Round');
      await openTab(page, 'Deck checks');
      await expect(panel(page, /2 of 120 players checked/)).toContainText('Ada Example v Bo Specimen');
      await look(app, 'checks');
      await field(page, 'Table').fill('2');
      await page.keyboard.press('Enter');
      await button(panel(page, 'Di Sample'), '+4').click();
      await page.keyboard.type('44');
      await expect(field(page, 'Ruling')).toHaveValue(/Di Sample: (Main )?Deck 12\./);
      await look(app, 'counter');
      await button(page, 'Discard').click();
      await confirm(page, 'Discard');
    });

    await test.step('end of round', async () => {
      await app.electron.evaluate(({ clipboard }) => clipboard.writeText('Table 41\r\nTable 42\r\n'));
      await app.goTo('Round');
      await button(page, 'Start round 2').waitFor();
      await page.keyboard.type('3\n5-40\n2 +4\n');
      await expect(page.getByText('23 of 60 tables still out')).toBeVisible();
      await page.keyboard.type('99\n');
      await expect(page.getByText('There is no table 99')).toBeVisible();
      await field(page, 'Tables').clear();
      await page.keyboard.press('ControlOrMeta+V');
      await page.keyboard.press('Enter');
      await page.getByText('Judge watching').click();
      await button(page, /^Table 1, Playing, \+7 min/).click();
      await expect(button(page, /^Table 1, Judge watching, Hana Headsample/)).toContainText(/\d\d:\d\d/);
      await expect(page.getByText('21 of 60 tables still out')).toBeVisible();
      await expect(page.getByText(`After time, ${turns} more turns`)).toBeVisible();
      await look(app, 'tables');

      const opened = app.electron.waitForEvent('window');
      await button(page, 'Large clock').click();
      const clock = await opened;
      await expect(clock.getByRole('main')).toContainText(/Sample Open · Round 1\d\d:\d\d.*Table 2/);
      expect(await clock.evaluate(() => 'floorjudge' in window)).toBe(false);
      await clock.screenshot({ path: out('clock.png') });
      await clock.close();
    });

    await test.step('the scorekeeper', async () => {
      await openTab(page, 'Scorekeeper');
      await look(app, 'scorekeeper');
      await page.keyboard.press('c');
      await expect
        .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
        .toMatch(/^Table 1 · Round 1\n.*Player: Example, Ada.*Decklist/s);
      await page.keyboard.press('e');
      await expect(panel(page, '2 waiting')).toBeVisible();
      for (const [label, words] of [
        ['Round sheet', /☑ 1 .*Example, Ada.*Table 1: 7 minutes.*Table 2: 4 minutes/],
        ['Blank slips', /Player \(Last, First\)/],
      ]) {
        await app.willSaveTo(out(`${label}.pdf`));
        await pickFromMenu(page, label, 'Save as PDF');
        expect(await pdfText(out(`${label}.pdf`))).toMatch(words);
        expect((await getDocumentProxy(new Uint8Array(readFileSync(out(`${label}.pdf`))))).numPages).toBe(1);
      }
      await app.goTo('Reports');
      expect(await pdfText(await saveFile(app, 'Export PDF', out('report.pdf')))).toMatch(
        /Rounds Round Day Started On the clock Took Held up by 1 1/,
      );
    });

    await test.step('all of it merges', async () => {
      const other = await launch('other');
      await mergeFile(other, await exportEvent(app, out('event.fjevent')));
      await other.goTo('Round');
      await expect(other.page.getByText('21 of 60 tables still out')).toBeVisible();
      await openTab(other.page, 'Decklists');
      await expect(other.page.getByText('Legality was not checked')).toBeVisible();
      await openTab(other.page, 'Scorekeeper');
      await expect(panel(other.page, '2 waiting')).toBeVisible();
    });
  });
}

test('a pasted list puts its cards first on the entry line, and a card’s page shows its bans', async ({ app }) => {
  const { page } = app;
  await importFiles(app, MAGIC_CARDS);
  await confirm(page, 'Done');
  await setUpEvent(app, 'Magic', '14,Ada Example,Bo Specimen');
  await app.goTo('Round');
  await openTab(page, 'Decklists');
  await select(page, 'Format', /^Modern/);
  await button(page, 'Import decklists').click();
  await field(page, 'Paste a list').fill('Player: Bo Specimen\n4 Bosun Sample\n56 Forest');
  await confirm(page, 'Import 1 list');
  await openBoard(page);
  await jot(page, 'b sample');
  await expect(tile(page, 'Bosun Sample')).toBeVisible();

  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('rogue wave');
  await page.getByRole('option', { name: /Rogue Wave/ }).click();
  await expect(panel(page, 'Bans')).toContainText('Banned in Modern. Restricted in Vintage.');
});
