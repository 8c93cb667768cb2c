import { readFile } from 'node:fs/promises';
import { answer, jot, openBoard } from './support/board';
import { beJudge, button, decide, exportEvent, logAppeal, saveCall, saveFile } from './support/floor';
import { expect, test } from './support/test';

test('a working day makes no network request', async ({ launch }) => {
  const path = (name) => test.info().outputPath(name);
  // Chromium's own log covers every session and its background services; Node's sockets are watched apart.
  const app = await launch('laptop', { flags: [`--log-net-log=${path('net.json')}`] });
  await app.electron.evaluate(() => {
    globalThis.sockets = 0;
    process.getBuiltinModule('node:diagnostics_channel').subscribe('net.client.socket', () => globalThis.sockets++);
  });

  const { page } = app;
  await beJudge(page, 'Flo Floorsample', 'Floor judge');
  await openBoard(page, 'Riftbound');
  await jot(page, 'a mystic poro left', 'b eclipse on poro');
  await expect(answer(page)).toContainText('Might');
  await button(page, 'Every outcome').click();
  await expect(page.getByRole('dialog')).toContainText('one outcome');
  await page.keyboard.press('Escape');
  await saveCall(page);
  await logAppeal(page, 'A mispelt wrod, for the spell checker.');
  await beJudge(page, 'Hana Headsample', 'Head judge');
  await button(page, 'Hear appeal').click();
  await decide(page, 'Upheld', 'As ruled.');
  await saveFile(app, 'Export PDF', path('call.pdf'));
  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('poro');
  await expect(page.getByRole('dialog')).toContainText('Mystic Poro');
  await page.mouse.click(5, 760);
  for (const section of ['Appeals', 'Players', 'Rules & cards', 'Reports']) await app.goTo(section);
  await exportEvent(app, path('day.fjevent'));

  expect(await app.electron.evaluate(() => globalThis.sockets)).toBe(0);
  await app.quit();
  const log = await readFile(path('net.json'), 'utf8');
  expect(log).toContain('"events"');
  expect(log.slice(log.indexOf('"events": [')).match(/"(url|host)":"[^"]*"/g) ?? []).toEqual([]);
});
