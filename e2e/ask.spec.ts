import { join } from 'node:path';
import { answer, entryLine, jot, openBoard, tile } from './support/board';
import { beJudge, button, confirm, field, saveCall, saveFile } from './support/floor';
import { ALT } from './support/keys';
import { importFiles } from './support/library';
import { look } from './support/look';
import { expect, pdfText, test } from './support/test';

const CALLS = {
  Magic: {
    lines: ['a bears', 'b serra angel', 'b soul warden', 'a casts hill giant', 'b bolts bears'],
    asked: [
      [
        'does bears die?',
        'Does Grizzly Bears die?',
        'Yes, Grizzly Bears dies.',
        'It is dealt 3 damage by Lightning Bolt.',
      ],
      ['how big is giant?', 'What are the power and toughness of Hill Giant?', 'Hill Giant is 3/3.'],
      ['how many times does warden trigger?', 'How many times does Soul Warden trigger?', 'Soul Warden triggers once.'],
      ['what does warden do?', 'What does Soul Warden do?', 'Because of Soul Warden, B gains 1 life.'],
      ['can a attack with giant?', 'May A attack with Hill Giant?', 'No, A may not attack with Hill Giant.'],
      ['what does wrath cost?', 'What does it cost to play Wrath of God?', 'It costs {2}{W}{W} to play Wrath of God.'],
    ],
  },
  Riftbound: {
    lines: ['b mystic poro at bf1', 'a attacks bf1 with 3 might unit'],
    asked: [
      ['who scores?', 'Who scores?', 'A scores 1 point.'],
      ['does poro survive?', 'Does Mystic Poro survive?', 'No, Mystic Poro dies.'],
    ],
  },
} as const;

for (const [game, { lines, asked }] of Object.entries(CALLS)) {
  test(`each form of question in ${game} is answered on screen, in the ruling and in the PDF`, async ({ app }) => {
    const { page } = app;
    await beJudge(page, 'Flo Floorsample', 'Floor judge');
    await openBoard(page, game);
    await jot(page, ...lines);
    await expect(answer(page)).not.toHaveClass(/tone-success/);
    for (const [line, ...words] of asked) {
      await jot(page, line);
      for (const said of words) await expect(answer(page)).toContainText(said);
      await expect(field(page, 'Ruling')).toHaveValue(new RegExp(words[1].replace(/\W/g, '.')));
    }
    await expect(answer(page)).toHaveClass(/tone-success/);
    await look(app, 'answered');
    await saveCall(page);
    await expect(answer(page)).toContainText(asked[0][1]);

    await app.goTo('Reports');
    const pdf = await pdfText(await saveFile(app, 'Export PDF', join(app.dataDir, 'asked.pdf')));
    for (const [, question, sentence] of asked) expect(pdf).toContain(`${question} ${sentence}`);
  });
}

test('a short name is named and swapped, an unclear one is asked about, and a bad word is underlined', async ({
  app,
}) => {
  const { page } = app;
  const card = (name) => ({
    object: 'card',
    layout: 'normal',
    name,
    type_line: 'Creature',
    power: '2',
    toughness: '2',
  });
  const ruling = (comment) => ({ object: 'ruling', name: 'Tarmogoyf', published_at: '2026-01-01', comment });
  await importFiles(
    app,
    ['Tarmogoyf', 'Chimney Goyf', 'Harbour Gull', 'Sample Gull'].map(card),
    ['It has nothing to do with sailing.', 'Damage stays on it until the turn ends.'].map(ruling),
  );
  await confirm(page, 'Done');
  await beJudge(page, 'Flo Floorsample', 'Floor judge');
  await openBoard(page, 'Magic');

  await jot(page, 'a goyf');
  await expect(page.getByText('“goyf” is Tarmogoyf.')).toBeVisible();
  await look(app, 'taken');
  await page.keyboard.press(`${ALT}+S`);
  await expect(tile(page, 'Chimney Goyf')).toBeVisible();
  await page.keyboard.press(`${ALT}+S`);
  await expect(tile(page, 'Tarmogoyf')).toBeVisible();

  await jot(page, 'b gull; b bolts goyf');
  await expect(page.getByText('Which do you mean?')).toBeVisible();
  await look(app, 'which');
  await page.keyboard.press('2');
  await expect(tile(page, 'Sample Gull')).toBeVisible();
  await expect(answer(page)).toContainText('Tarmogoyf dies.');
  await expect(page.getByRole('region', { name: 'Official rulings' })).toContainText('Damage stays on it');

  await button(page, 'Does Tarmogoyf die?').click();
  await expect(answer(page)).toContainText('Yes, Tarmogoyf dies.');

  await jot(page, 'a forest sideways');
  await expect(page.locator('.entry-note u')).toHaveText('sideways');
  await look(app, 'refused');
  await page.keyboard.press('Tab');
  await expect(entryLine(page)).toHaveValue('a Forest ');
});

test('Commander is one key, and seats four', async ({ app }) => {
  const { page } = app;
  await beJudge(page, 'Flo Floorsample', 'Floor judge');
  await openBoard(page, 'Magic');
  await page.keyboard.press(`${ALT}+C`);
  await field(page, 'Player D').fill('Dee Sample');
  await jot(
    page,
    'a serra angel commander',
    'dee 18 commander damage from angel',
    'a attacks dee with angel',
    'is d out?',
  );
  await jot(page, '40');
  await expect(answer(page)).toContainText('Yes, D loses.');
  await look(app, 'commander');
});

test('a fact that cannot change the reply is not asked for, and what a line takes for granted is', async ({ app }) => {
  const { page } = app;
  await beJudge(page, 'Flo Floorsample', 'Floor judge');
  await openBoard(page, 'Magic');
  await jot(page, 'A: goyf', 'B: bears', 'A bolt -> bears', 'bears dies?');
  await expect(answer(page)).toContainText('Yes, Grizzly Bears dies.');
  await expect(answer(page)).toHaveClass(/tone-success/);
  await expect(field(page, 'Ruling')).not.toHaveValue(/Tarmogoyf/);
  await look(app, 'bystander');
  await entryLine(page).fill('b has a cat token');
  await entryLine(page).press('Enter');
  await expect(page.getByText(/Is this what you mean|Which do you mean/)).toBeVisible();
  await look(app, 'confirming');
});

test('words that are left out keep the answer from green, and stand in the PDF', async ({ app }) => {
  const { page } = app;
  await beJudge(page, 'Flo Floorsample', 'Floor judge');
  await openBoard(page, 'Magic');
  await jot(page, 'b bears', 'a bolts bears with great reluctance');
  await expect(page.locator('.entry-note')).toContainText('goes on without those words');
  await look(app, 'leaving-out');
  await page.keyboard.press('Enter');
  await jot(page, 'does it die?');
  await expect(answer(page)).toContainText('Answered without “with great reluctance”');
  await expect(answer(page)).not.toHaveClass(/tone-success/);
  await look(app, 'left-out');
  await saveCall(page);

  await app.goTo('Reports');
  const pdf = await pdfText(await saveFile(app, 'Export PDF', join(app.dataDir, 'left-out.pdf')));
  expect(pdf).toContain('“with great reluctance” were left out');
});

test('a question about events is not green until something has happened', async ({ app }) => {
  const { page } = app;
  await beJudge(page, 'Flo Floorsample', 'Floor judge');
  await openBoard(page, 'Magic');
  await jot(page, 'b bears', 'does it die?');
  await expect(answer(page)).toContainText('nothing has happened yet');
  await expect(answer(page)).not.toHaveClass(/tone-success/);
  await jot(page, 'a bolts bears');
  await expect(answer(page)).toContainText('Yes, Grizzly Bears dies.');
  await expect(answer(page)).toHaveClass(/tone-success/);
});
