import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { errataList, flatCard } from '../engine/library/testing/cards';
import { CORE_RULES, comprehensiveRules } from '../engine/library/testing/documents';
import { CATALOGUE, type Services, startServices } from '../main/library/testing/services';
import type { App } from './support/app';
import { answer, jot, openBoard, tile } from './support/board';
import {
  beJudge,
  button,
  chooseInfraction,
  confirm,
  field,
  openRuling,
  panel,
  saveCall,
  saveFile,
  takeCall,
  typeCall,
} from './support/floor';
import { importFiles, openSources, writeFiles } from './support/library';
import { look } from './support/look';
import { test as base, expect } from './support/test';

const test = base.extend<{ services: Services; online: App }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  services: async ({}, use) => {
    const services = await startServices();
    await use(services);
    await services.close();
  },
  online: async ({ launch, services }, use) => {
    const app = await launch('online', { env: { FLOORJUDGE_MIRROR: services.mirror } });
    // Without the mirror, Download would call the real services.
    expect(await app.electron.evaluate(() => process.env.FLOORJUDGE_MIRROR)).toBe(services.mirror);
    await use(app);
  },
});

const lookup = (page: Page): Locator => page.getByRole('dialog', { name: 'Look up' });
const selectedRule = (page: Page): Locator => page.locator('.reader-rule[aria-current]');

async function expectReport(page: Page, ...lines: string[]): Promise<void> {
  for (const line of lines) await expect(page.getByRole('dialog')).toContainText(line, { timeout: 60_000 });
  await confirm(page, 'Done');
}

/** Opens the first result by keys alone, once it is the expected one. */
async function lookUp(page: Page, query: string, first: string): Promise<void> {
  if (!(await lookup(page).isVisible())) await page.keyboard.press('ControlOrMeta+K');
  await field(lookup(page), 'Search cards, rules, policy and rulings').fill(query);
  await expect(page.getByRole('listbox', { name: 'Results' }).getByRole('option').first()).toContainText(first);
  await page.keyboard.press('Enter');
}

test('a judge downloads, searches, rules on an imported card, opens a citation and passes on a pack', async ({
  online,
  launch,
  services,
}) => {
  const { page } = online;
  await openSources(online);
  expect(services.requests).toEqual([]);
  await button(page, 'Download Riftbound').click();
  await expectReport(page, 'Riftbound cards: 3 added', 'Riftbound Core Rules 1.5');
  await button(page, 'Download Magic').click();
  await expectReport(page, 'The library was updated', 'Magic Infraction Procedure Guide 2024-09-23');
  await expect(panel(page, 'Riftbound').getByRole('row', { name: /Core Rules 1\.5/ })).toContainText('Partial');
  expect(await online.accessibilityFaults()).toEqual([]);
  const requests = services.requests.length;

  await lookUp(page, 'qauyside tern', 'Quayside Tern');
  await expect(panel(page, 'Rulings')).toContainText('It may land on a mast.');
  await expect(panel(page, 'How Floorjudge understands it')).toContainText('keyword');
  expect(await online.accessibilityFaults()).toEqual([]);
  await button(page, 'Large type').click();
  const large = page.getByRole('dialog', { name: 'Quayside Tern in large type' });
  await expect(large).toContainText('Flying');
  await expect(large).not.toContainText('keyword');
  await page.keyboard.press('Escape');
  await button(lookup(page), 'Close').click();

  await beJudge(page, 'Jo Sample', 'Floor judge');
  await openBoard(page, 'Riftbound');
  await jot(page, 'a sleepy gull left', 'a plays harbour bell on gull');
  await expect(tile(page, 'Sleepy Gull')).toContainText('5');
  await page.getByRole('link', { name: '479.4', exact: true }).first().click();
  await expect(selectedRule(page)).toContainText('In this sample, sums come last.');
  await selectedRule(page).getByRole('link', { name: '479.4.a' }).click();
  await expect(selectedRule(page)).toContainText('on the quay');
  await button(page, 'Attach 479.4.a').click();
  await page.keyboard.press('Alt+ArrowLeft');
  await expect(selectedRule(page)).toContainText('sums come last');
  await page.keyboard.press('Escape');
  await field(page, 'Ruling').fill('The bell wakes the gull.');
  await saveCall(page);
  await expect(page.getByRole('link', { name: 'Riftbound Core Rules 479.4.a' })).toBeVisible();

  await openSources(online);
  const pack = await saveFile(online, 'Export pack…', test.info().outputPath('library.fjpack'));

  // A saved ruling does not change when the library does.
  await importFiles(online, errataList(['Harbour Bell', '+3', '+1']));
  await expectReport(page, 'Changed: Harbour Bell');
  await openRuling(online, 'The bell wakes the gull.');
  await expect(tile(page, 'Sleepy Gull')).toContainText('5');
  await online.goTo('Players');
  await lookUp(page, 'wakes the gull', 'Table 14');
  await expect(panel(page, 'History')).toBeVisible();
  expect(services.requests).toHaveLength(requests);
  await online.quit();

  const second = await launch('second-laptop');
  await openSources(second);
  await second.willOpen(pack);
  await button(second.page, 'Import files…').click();
  await expectReport(second.page, 'Riftbound cards: 3 added', 'Magic cards: 2 added');
  await lookUp(second.page, '101.1a', '101.1a');
  await expect(selectedRule(second.page)).toContainText('A spring tide runs higher');
});

test('a download can be cancelled while the window stays usable, and one that fails says why', async ({
  online,
  services,
}) => {
  const { page } = online;
  await importFiles(online, [flatCard('Dock Cat')]);
  await expectReport(page, '1 added');
  const files = await readdir(join(online.dataDir, 'library'));

  services.replies.set(CATALOGUE, (response) => response.write('{'));
  await button(page, 'Download Riftbound').click();
  await expect(page.getByRole('progressbar')).toContainText('Cards and errata from OpenRift');
  await lookUp(page, 'dock', 'Dock Cat');
  await button(lookup(page), 'Close').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();

  for (const address of services.replies.keys()) services.replies.set(address, '<html>Sign in</html>');
  await button(page, 'Download Riftbound').click();
  await expectReport(page, 'The library is unchanged', 'sent a web page instead');
  expect(await readdir(join(online.dataDir, 'library'))).toEqual(files);
});

test("a citation never shows another version's rule under its number", async ({ app }) => {
  const { page } = app;
  const older = `${CORE_RULES.replace('2026-10-09', '2026-06-18')}479.4. A different rule altogether.`;
  await importFiles(app, older, [
    flatCard('Dock Cat', { abilityHtml: null }),
    flatCard('Bell', { type: 'Spell', might: null, abilityHtml: 'Give a unit +1 :rb_might: this turn.' }),
  ]);
  await expectReport(page, 'Riftbound Core Rules 1.4');
  await beJudge(page, 'Jo Sample', 'Floor judge');
  await openBoard(page, 'Riftbound');
  await jot(page, 'a dock cat left', 'a plays bell on cat');
  await page.getByRole('link', { name: '479.4', exact: true }).first().click();
  await expect(lookup(page)).toContainText('Riftbound Core Rules 1.5 is not in the library. It has 1.4');
  await expect(lookup(page)).toContainText('Floorjudge’s summary');
  await expect(lookup(page)).not.toContainText('A different rule altogether');
});

test('a Magic citation opens its rule in a later edition that numbers it differently', async ({ app }) => {
  const { page } = app;
  const moved = '702. Rigging\n702.9. Ballast\n702.10. Flying\n702.10a A kite rides the wind.\n';
  await importFiles(app, comprehensiveRules('November 6, 2026').replace('Glossary\n\nNeap', `${moved}$&`));
  await expectReport(page, 'Magic Comprehensive Rules 2026-11-06');
  await beJudge(page, 'Jo Sample', 'Floor judge');
  await openBoard(page, 'Magic');
  await jot(page, 'a serra angel', 'b grizzly bears', 'a attacks with angel', 'bears blocks angel');
  await page.getByRole('link', { name: '702.9', exact: true }).first().click();
  await expect(lookup(page)).toContainText('Rule 702.10 of this version has the same wording');
  await expect(lookup(page)).toContainText('A kite rides the wind.');
});

test('dropped rules can be read, compared and bookmarked', async ({ app }) => {
  const files = await writeFiles(comprehensiveRules(), comprehensiveRules('May 1, 2026').replace('twice', 'thrice'));
  await openSources(app);
  const session = await app.page.context().newCDPSession(app.page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 400,
      y: 400,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
  await expectReport(app.page, 'Magic Comprehensive Rules 2026-04-17', 'Magic Comprehensive Rules 2026-05-01');

  await lookUp(app.page, 'harbour shelters', '100.1');
  await app.page.getByRole('listbox', { name: 'Contents' }).getByRole('option', { name: '101 Tides' }).click();
  await button(app.page, 'Bookmark').click();
  expect(await app.accessibilityFaults()).toEqual([]);
  await button(app.page, 'Compare versions').click();
  await app.page.getByRole('menuitem', { name: 'Compare with 2026-04-17' }).click();
  await expect(lookup(app.page).locator('del, ins')).toHaveText(['twice', 'thrice']);

  const page = await app.restart();
  await page.keyboard.press('ControlOrMeta+K');
  await page.getByRole('option', { name: /^101 / }).click();
  await expect(selectedRule(page)).toContainText('Tides');
  await page.keyboard.press('Escape');
  await app.goTo('Rules & cards');
  await page.getByRole('tab', { name: 'About' }).click();
  await expect(panel(page, 'Riot Games')).toContainText('Legal Jibber Jabber');
  await expect(panel(page, 'Wizards of the Coast')).toContainText('Fan Content Policy');
});

test('a call with no board finds earlier rulings on its cards, and a penalty opens its policy', async ({ app }) => {
  const { page } = app;
  const policy = 'Riftbound Tournament Rules\nLast Updated: 7/16/2026\n703.8. A keeper who is late mops the quay.';
  await importFiles(app, [flatCard('Dock Cat')], policy);
  await expectReport(page, '1 added');
  await takeCall(page, '1', 'Dock Cat may nap twice');
  await typeCall(page, '2', 'asks about dock cat');
  await expect(page.getByRole('list', { name: 'Earlier rulings' })).toContainText('Dock Cat may nap twice');

  await field(page, 'Player A').fill('Ada Example');
  const dialog = await chooseInfraction(page, 'Late to Match');
  await dialog.getByRole('link', { name: 'Read TR 703.8' }).click();
  await expect(selectedRule(page)).toContainText('mops the quay');
  await button(lookup(page), 'Close').click();
  await dialog.getByText('More than 2 minutes late').click();
  await confirm(page, 'Add penalty');
  await expect(page.getByRole('list', { name: 'Penalties' })).toContainText(/Game Loss.*TR 703\.8\.b/);
});

test('Download goes through the system’s proxy', async ({ launch, services }) => {
  const relayed = [];
  const proxy = createServer(({ url, headers }, response) => {
    relayed.push(url);
    if (url.startsWith(services.mirror))
      get(url, { headers }, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)));
    else response.writeHead(403).end();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const flags = [`--proxy-server=127.0.0.1:${proxy.address().port}`, '--proxy-bypass-list=<-loopback>'];
  const app = await launch('proxied', { flags, env: { FLOORJUDGE_MIRROR: services.mirror } });
  await openSources(app);
  await button(app.page, /Download Magic/).click();
  await expectReport(app.page, 'Scryfall cards', 'Magic Comprehensive Rules');
  expect(relayed).toEqual(services.requests.map(({ address }) => `${services.mirror}/${address}`));
  proxy.closeAllConnections();
  proxy.close();
});

test('a first start leads to a filled library and a first ruling, and an event says what it lacks', async ({
  online: app,
}) => {
  const { page } = app;
  await button(page, 'Get Magic').waitFor();
  await look(app, 'first-start');
  await button(page, 'Get Magic').click();
  await expectReport(page, 'Scryfall cards');
  await app.goTo('Calls');
  await expect(button(page, 'Get Magic')).toBeHidden();
  await page.getByRole('list', { name: 'Example calls' }).getByRole('button').first().click();
  await expect(answer(page)).toContainText('Answered');
  await saveCall(page);
  await button(page, 'Leave examples').click();
  await app.goTo('Event');
  await field(page, 'Event name').fill('Sample Open');
  await button(page, 'Save event').click();
  await expect(page.getByText('Missing: Riftbound cards')).toBeVisible();
});
