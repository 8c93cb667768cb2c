import { readFile, writeFile } from 'node:fs/promises';
import { saveAnswer } from '../engine/floor/answer';
import { details } from '../engine/floor/testing';
import { answer, ECLIPSE, entryLine, jot, openBoard, pickFromMenu, SMITE, tile } from './support/board';
import { beJudge, button, confirm, field, mergeFile, openRuling, panel, saveCall, saveFile } from './support/floor';
import { ALT } from './support/keys';
import { largeEvent } from './support/large-event';
import { expect, pdfText, test } from './support/test';

const AT_THE_TABLE = [
  {
    game: 'Riftbound',
    lines: ['a myst left', 'b ecl on poro', 'a dragon f on poro'],
    ruled: 'Mystic Poro has 1 Might',
  },
  { game: 'Magic', lines: ['b blood moon', 'a urborg tomb', 'a forest'], ruled: 'Legendary Land — Mountain' },
];

for (const { game, lines, ruled } of AT_THE_TABLE) {
  test(`a ${game} call is ruled and saved by keyboard in at most 70 keystrokes`, async ({ app }) => {
    const { page } = app;
    await beJudge(page, 'Flo Floorsample', 'Floor judge');
    await app.goTo('Event');
    await field(page, 'Event name').fill('Sample Open');
    await page.getByRole('radiogroup', { name: 'Game' }).getByText(game).click();
    await button(page, 'Save event').click();
    await expect(page.getByRole('banner')).toContainText('Sample Open');

    // The page itself counts every key that is pressed, Ctrl included.
    await page.evaluate(() => {
      window.keystrokes = 0;
      window.addEventListener('keyup', () => window.keystrokes++, true);
    });
    await page.keyboard.press('ControlOrMeta+N');
    await expect(field(page, 'Table')).toBeFocused();
    await page.keyboard.type('14');
    await page.keyboard.press('ControlOrMeta+B');
    await expect(entryLine(page)).toBeFocused();
    await page.keyboard.type(lines.map((line) => `${line}\n`).join(''));
    await expect(answer(page)).toContainText(ruled);
    await saveCall(page);

    await expect(panel(page, 'Ruling')).toContainText(ruled);
    const keystrokes = await page.evaluate(() => window.keystrokes);
    console.log(`${game}: ${keystrokes} keystrokes`);
    expect(keystrokes).toBeGreaterThan(lines.join().length);
    expect(keystrokes).toBeLessThanOrEqual(70);
  });
}

test('Smite against Zhonya’s Hourglass has two outcomes, and neither is chosen for the player', async ({
  app: { page },
}) => {
  await openBoard(page, 'Riftbound');
  await jot(page, ...SMITE);
  await expect(answer(page)).toContainText(/A choice is needed.*\bB\b/);

  await page.keyboard.press(`${ALT}+E`);
  const outcomes = page.getByRole('list', { name: 'Outcomes' }).locator('> li');
  await expect(outcomes).toHaveCount(2);
  const banished = outcomes.filter({ hasText: 'Shipyard Skulker is banished' });
  await expect(banished).toHaveCount(1);
  await expect(outcomes.filter({ hasText: "Zhonya's Hourglass is in the trash" })).toContainText(
    'Shipyard Skulker is on the board',
  );

  await button(banished, 'They chose this').click();
  await expect(answer(page)).toContainText(/Ruled.*Shipyard Skulker is banished/);
  await button(panel(page, 'What happened'), 'Change').click();
  await expect(answer(page)).toContainText('A choice is needed');
});

test('order matters for Levitation and Gravity Sphere, and a timestamp moves by keyboard', async ({
  app: { page },
}) => {
  await openBoard(page, 'Magic');
  await jot(page, 'a grizzly bears', 'b gravity sphere', 'a levitation');
  await expect(tile(page, 'Grizzly Bears')).toContainText('Flying');

  await button(page, 'Does order matter?').click();
  await expect(page.getByRole('dialog')).toContainText(
    /The order matters. Ask the players:.*(Levitation.*Gravity Sphere|Gravity Sphere.*Levitation)/,
  );
  await page.keyboard.press('Escape');

  await panel(page, 'Board').getByText('Timestamps').click();
  await page.getByRole('row', { name: /Levitation/ }).press('Alt+ArrowUp');
  await expect(page.getByRole('row')).toHaveText([/Grizzly Bears/, /Levitation/, /Gravity Sphere/]);
  await panel(page, 'Board').getByText('Table', { exact: true }).click();
  await expect(tile(page, 'Grizzly Bears')).not.toContainText('Flying');
});

test('order makes no difference for Blood Moon and Urborg, and the graph says why', async ({ app: { page } }) => {
  await openBoard(page, 'Magic');
  await jot(page, 'a urborg', 'a forest', 'b blood moon');
  await expect(tile(page, 'Urborg')).toContainText('Mountain');
  await button(page, 'Does order matter?').click();
  await expect(page.getByRole('dialog')).toContainText('The order makes no difference.');
  await page.keyboard.press('Escape');

  await tile(page, 'Forest').click();
  await expect(page.getByRole('list', { name: 'Layers' })).toContainText(/Urborg.*Does not apply/);
  await page.getByRole('tab', { name: 'Dependencies' }).click();
  await expect(page.getByRole('list', { name: 'Dependencies' })).toContainText(
    'Urborg, Tomb of Yawgmoth depends on Blood Moon',
  );
});

test('a loop is drawn with the reason for each arrow', async ({ app: { page } }) => {
  await openBoard(page, 'Magic');
  await jot(page, 'a bears', 'a hill giant', 'a enchantment "Bears are Giants."', 'b artifact "Giants are Bears."');
  await page.getByRole('tab', { name: 'Dependencies (2)' }).click();
  const arrows = page.getByRole('list', { name: 'Dependencies' }).getByRole('listitem');
  await expect(arrows).toHaveText([/depends on.*loop.*would change/, /depends on.*loop.*would change/]);
  await expect(page.locator('.graph polyline[stroke-dasharray]')).toHaveCount(2);
});

test('a ruling that today’s engine would give otherwise shows the difference, and stays as saved', async ({ app }) => {
  const { page } = app;
  const scenario = { game: 'magic', board: [{ id: 'bears', card: 'Grizzly Bears' }] };
  const { reply: result } = await page.evaluate((board) => window.floorjudge.ask(-1, 'engine.rule', board), scenario);
  // As an earlier engine might have had it.
  result.objects.bears.power = 7;
  const file = test.info().outputPath('old.fjevent');
  await writeFile(
    file,
    largeEvent(2, 1, 1, [{ scenario, answer: saveAnswer(result), enteredAt: [details().openedAt] }]),
  );
  await mergeFile(app, file);
  await openRuling(app, 'Ruling 0');

  await button(page, 'Run again').click();
  await expect(page.getByRole('row', { name: /Grizzly Bears power/ }).getByRole('cell')).toHaveText([
    /power/,
    '7',
    '2',
  ]);
  await page.keyboard.press('Escape');
  await expect(tile(page, 'Grizzly Bears')).toContainText('7/2');
});

test('a what-if shows its difference and leaves the real line alone', async ({ app: { page } }) => {
  await openBoard(page, 'Riftbound');
  await jot(page, ...ECLIPSE);
  await expect(answer(page)).toContainText('Mystic Poro has 1 Might');

  await pickFromMenu(page, 'Step 1 actions', 'What if it had not happened?');
  await expect(page.getByRole('row', { name: /Mystic Poro might/ }).getByRole('cell')).toHaveText([/might/, '1', '5']);
  await confirm(page, 'Done');
  await expect(answer(page)).toContainText('Mystic Poro has 1 Might');
});

test('a trigger can be marked as missed, which links to its policy', async ({ app: { page } }) => {
  await openBoard(page, 'Riftbound');
  await jot(page, 'b watchful sentry', 'kill sentry');
  await expect(answer(page)).toContainText('B has 1 more card in hand');

  await button(page, 'What if').click();
  await button(page, 'Miss the trigger of Watchful Sentry').click();
  await expect(page.getByRole('row', { name: /B hand/ }).getByRole('cell')).toHaveText([/hand/, '1', '0']);
  await confirm(page, 'Make this the real line');
  await page.getByRole('link', { name: 'Missed Trigger, TR 702.2' }).click();
  await expect(page.getByRole('dialog')).toContainText('702.2');
});

test('a sentence that is not understood is reworded, recorded, and kept for the card', async ({ app }) => {
  const { page } = app;
  const odd = 'Friendly units stand a little taller.';
  const lines = ['a sergeant', `a gear "${odd}"`];
  await beJudge(page, 'Flo Floorsample', 'Floor judge');
  await openBoard(page, 'Riftbound');
  await jot(page, ...lines);
  await expect(answer(page)).toContainText('Unsure');
  await expect(answer(page).locator('mark')).toHaveText(odd);
  await expect(field(page, 'Ruling')).toHaveValue('');

  await button(page, 'Reword…').click();
  await expect(panel(page, 'How it is read').locator('mark')).toHaveText('stand a little taller.');
  await page.getByRole('dialog').getByRole('textbox').fill('Friendly units have +1 [M].');
  await expect(panel(page, 'How it is read')).toContainText('+1');
  await expect(panel(page, 'How it is read')).not.toContainText('Not understood');
  await page.getByText('Keep it for this card').click();
  await confirm(page, 'Use this wording');
  await expect(answer(page)).toContainText(/Ruled.*Vanguard Sergeant has 5 Might/);

  await saveCall(page);
  const report = await pdfText(await saveFile(app, 'Export PDF', test.info().outputPath('call.pdf')));
  expect(report).toContain(odd);
  expect(report).toContain('Friendly units have +1 [M].');

  await openBoard(page, 'Riftbound', '15');
  await jot(page, ...lines);
  await expect(answer(page)).toContainText(/Vanguard Sergeant has 5 Might.*reworded by the judge/);
});

test('the timeline shows the board, the chain and the state at each moment', async ({ app: { page } }) => {
  await openBoard(page, 'Riftbound');
  await jot(page, ...ECLIPSE);
  await expect(answer(page)).toContainText('Mystic Poro has 1 Might');
  await button(page, 'Timeline').click();

  const [moment, poro] = [
    panel(page, 'At this moment'),
    page.getByRole('dialog').getByRole('button', { name: /^Mystic Poro/ }),
  ];
  await expect(moment).toContainText('as entered');
  await expect(poro).toHaveAccessibleName(/^Mystic Poro 2/);
  await button(page, 'Later').click();
  await expect(moment).toContainText('Chain: Eclipse');
  await page.getByRole('slider').press('End');
  await expect(poro).toHaveAccessibleName(/^Mystic Poro 1/);
});

test('steps are reordered by dragging', async ({ app: { page } }) => {
  await openBoard(page, 'Riftbound');
  await jot(page, ...ECLIPSE);
  const steps = panel(page, 'What happened').getByRole('row');
  await expect(steps).toHaveCount(2);
  await steps.last().dragTo(steps.first(), { targetPosition: { x: 60, y: 2 }, steps: 8 });
  await expect(steps).toHaveText([/Dragon Form/, /Eclipse/]);
});

test('a scenario is saved as a file and opened again, and its explanation is copied', { lock: 'clipboard' }, async ({
  app,
}) => {
  const { page } = app;
  const file = test.info().outputPath('eclipse.yaml');
  await openBoard(page, 'Riftbound');
  await jot(page, ...ECLIPSE);
  await expect(answer(page)).toContainText('Mystic Poro has 1 Might');
  await app.willSaveTo(file);
  await pickFromMenu(page, 'Copy, save or open', 'Save the scenario');
  await expect.poll(() => readFile(file, 'utf8').catch(() => '')).toContain('play: Dragon Form');

  await openBoard(page, 'Riftbound', '15');
  await app.willOpen(file);
  await pickFromMenu(page, 'Copy, save or open', 'Open a scenario');
  await expect(answer(page)).toContainText('Mystic Poro has 1 Might');
  await pickFromMenu(page, 'Copy, save or open', 'Copy the explanation');
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain('479.4');
});
