import { execFileSync } from 'node:child_process';
import { readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { answer, ECLIPSE, jot, openBoard } from './support/board';
import { beJudge, button, openRuling, saveCall, saveFile, setUpEvent } from './support/floor';
import { invite, launchBrowser, Phone } from './support/hall';
import { expect, pdfText, test } from './support/test';

test.skip(process.platform !== 'linux', 'Builds the unpacked Linux app.');
test.slow();
test.afterEach(() => rm(test.info().outputPath('dist'), { recursive: true, force: true }));

function packaged(...settings) {
  const output = test.info().outputPath('dist');
  execFileSync(
    process.execPath,
    ['scripts/package.js', '--linux', 'dir', `-c.directories.output=${output}`, ...settings],
    { stdio: 'pipe' },
  );
  return join(output, 'linux-unpacked', 'floorjudge');
}

test('a release build carries its notices, and cannot be turned into Node, debugged or given other code', async () => {
  const executable = packaged();
  const notices = await readFile(join(dirname(executable), 'resources', 'THIRD-PARTY-NOTICES.md'), 'utf8');
  for (const name of ['react', 'dexie', 'xstate', 'unpdf', '@fontsource-variable/inter'])
    expect(notices).toContain(`## ${name} `);

  const wire = await getCurrentFuseWire(executable);
  const isOn = (fuse) => wire[FuseV1Options[fuse]] === '1'.charCodeAt(0);
  const off = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
  ];
  const on = ['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation'];
  expect([...off, ...on].filter(isOn)).toEqual(on);
});

test('the packaged app rules on a call, keeps it, prints it and serves a phone', { lock: 'port' }, async ({
  launch,
}) => {
  // Playwright attaches through the inspector, so this build differs from a release in that one fuse.
  const app = await launch('laptop', { packaged: packaged('-c.electronFuses.enableNodeCliInspectArguments=true') });
  expect(await app.electron.evaluate(({ app }) => app.getAppPath())).toMatch(/app\.asar$/);
  await beJudge(app.page, 'Flo Floorsample', 'Floor judge');
  await openBoard(app.page, 'Riftbound');
  await jot(app.page, ...ECLIPSE);
  await expect(answer(app.page)).toContainText('Mystic Poro has 1 Might');
  await button(app.page, 'Does order matter?').click();
  await expect(app.page.getByRole('dialog')).toContainText('no difference');
  await app.page.keyboard.press('Escape');
  await saveCall(app.page);

  await app.restart();
  await openRuling(app, 'Mystic Poro has 1 Might');
  expect(await pdfText(await saveFile(app, 'Export PDF', test.info().outputPath('call.pdf')))).toContain('479.4');

  await setUpEvent(app, 'Riftbound', '4,Ada Example,Bo Specimen');
  const browser = await launchBrowser();
  const phone = await Phone.open(browser, await invite(app, 'Host this event'));
  await phone.apply('Pat Phonesample');
  await phone.admitted(app, 'Floor judge');
  await expect(phone.page.getByText('Mystic Poro has 1 Might')).toBeVisible();
  await browser.close();
  await app.quit();
});
