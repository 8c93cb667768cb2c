import { readFileSync } from 'node:fs';
import { MAGIC_CARDS } from '../engine/decks/testing';
import { seal } from '../engine/floor/seal';
import { comprehensiveRules } from '../engine/library/testing/documents';
import { Cable } from '../main/hall/testing';
import { answer, jot } from './support/board';
import {
  button,
  chooseInfraction,
  confirm,
  decide,
  field,
  logAppeal,
  openTab,
  panel,
  saveCall,
  select,
  setUpEvent,
  takeCall,
  typeCall,
} from './support/floor';
import { addressIn, invite, joinLaptop, launchBrowser, Phone } from './support/hall';
import { importFiles } from './support/library';
import { look } from './support/look';
import { journalFile, storedRows } from './support/stores';
import { test as base, expect } from './support/test';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  openPhone: async ({}, use) => {
    const browser = await launchBrowser();
    const phones = [];
    await use(async (link) => phones.at(phones.push(await Phone.open(browser, link)) - 1));
    await browser.close();
    expect(phones.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

const PAIRINGS = '4,Ada Example,Bo Specimen\n5,Cy Sample,Di Sample';

const journalled = async ({ dataDir }) =>
  (readFileSync(await journalFile(dataDir), 'utf8').match(/(?<=^\w{16} )\w{64}/gm) ?? []).sort();
const stored = async ({ page }) => (await storedRows(page, 'entries')).map(({ hash }) => hash).sort();
const listening = ({ electron }) =>
  electron.evaluate(
    () =>
      process.report
        .getReport()
        .workers.flatMap(({ libuv }) => libuv)
        .concat(process.report.getReport().libuv)
        .filter(({ type, remoteEndpoint, localEndpoint }) => type === 'tcp' && localEndpoint && !remoteEndpoint).length,
  );

const dismiss = ({ page }) => button(page, 'Dismiss').evaluateAll((all) => all.map((one) => one.click()));

async function hosting(app, game = 'Magic') {
  await setUpEvent(app, game, PAIRINGS);
  return invite(app, 'Host this event');
}

async function through(link) {
  const cable = await Cable.to(addressIn(link));
  return [cable, link.replace(addressIn(link), cable.address)];
}

async function givePenalty({ page }, infraction) {
  await button(page, 'Penalty').tap();
  await field(page, 'Infraction').pressSequentially(infraction.slice(0, 9));
  await page.getByRole('option', { name: new RegExp(`^${infraction}`) }).tap();
}

// Every host wants the same port, and one that is restarted must find it free.
test('two laptops and a phone work one event, through a cut link and a lost host', { lock: 'port' }, async ({
  launch,
  openPhone,
}) => {
  test.slow();
  const [host, other] = [await launch('host'), await launch('other')];
  const link = await hosting(host);
  const [[laptopCable, laptopLink], [phoneCable, phoneLink]] = [await through(link), await through(link)];
  await joinLaptop(host, other, laptopLink, 'Al Appealsample', 'Appeals judge');
  const phone = await openPhone(phoneLink);
  await phone.apply('Flo Floorsample');
  await expect(host.page.getByText('Admit this phone')).toBeVisible();
  await look(host, 'invitation');
  await phone.admitted(host, 'Floor judge');
  await confirm(host.page, 'Done');
  await look(host, 'hosting');

  await test.step('a Warning on the phone upgrades the next on the other laptop', async () => {
    await phone.typeCall('4', 'Took three minutes over a block.');
    await givePenalty(phone, 'Slow Play');
    await confirm(phone.page, 'Add penalty');
    await phone.save();
    await typeCall(other.page, '4', 'Slow again.');
    await expect(await chooseInfraction(other.page, 'Slow Play')).toContainText(
      /Game Loss\. Upgraded: second.*Live: up to date with every device/,
    );
    await confirm(other.page, 'Add penalty');
    await saveCall(other.page);
    await expect(host.page.getByText('Game Loss for Ada Example, Slow Play, from Al Appealsample')).toBeVisible();
    await dismiss(host);
  });

  await test.step('an appeal is decided live', async () => {
    await logAppeal(phone.page, 'It was one minute.');
    await expect(button(phone.page, 'Hear appeal')).toBeHidden();
    await expect(host.page.getByText('the ruling of Flo Floorsample is appealed')).toBeVisible();
    await dismiss(host);
    await host.goTo('Appeals');
    await button(host.page, 'Hear appeal').click();
    await decide(host.page, 'Upheld', 'It was three.');
    await expect(phone.page.getByText('your ruling is upheld. It was three.')).toBeVisible();
    await dismiss(phone);
  });

  await test.step('the link is cut in mid-save, and mended', async () => {
    await phone.typeCall('5', 'Sent, and never acknowledged.');
    const loseReply = async (route) => {
      await route.fetch();
      phoneCable.cut();
      await route.abort();
    };
    await phone.page.route('**/hall/entry', loseReply, { times: 1 });
    await phone.save();
    await host.goTo('Calls');
    await expect(host.page.getByText('Sent, and never acknowledged.')).toBeVisible();
    laptopCable.cut();
    await phone.shows('No host · 1 not sent');
    await phone.typeCall('5', 'Taken out of range.');
    await givePenalty(phone, 'Slow Play');
    await expect(phone.page.getByRole('dialog')).toContainText(/Out of touch with the host since \d\d:\d\d/);
    await confirm(phone.page, 'Add penalty');
    await phone.save();
    await expect(panel(phone.page, 'Ruling')).toContainText('Not sent');
    await takeCall(other.page, '6', 'Taken while apart.');
    await expect(other.page.getByRole('banner')).toContainText('No host');

    // The page is gone before the link is back, so only its database has these.
    await phone.page.goto('about:blank');
    phoneCable.mend();
    laptopCable.mend();
    await phone.page.goto(`https://${phoneCable.address}/`);
    await phone.shows('Live');
    for (const text of ['Taken out of range.', 'Taken while apart.'])
      await expect(host.page.getByText(text)).toBeVisible();
  });

  await test.step('a host that is killed takes up hosting again', async () => {
    await host.kill();
    await phone.typeCall('7', 'While the host restarted.');
    await phone.save();
    await host.start();
    await expect(host.page.getByText('While the host restarted.')).toBeVisible();
    await other.goTo('Calls');
    await expect(other.page.getByText('While the host restarted.')).toBeVisible();
  });

  await test.step('a host that is lost is replaced', async () => {
    await host.kill();
    // Its port stays taken, as it would on another laptop's address.
    const squatter = await Cable.to(addressIn(link), Number(new URL(link).port));
    squatter.cut();
    await phone.typeCall('8', 'While there was no host.');
    await phone.save();
    const next = await invite(other, 'Take over as host');
    await phone.goTo('Phone');
    await button(phone.page, 'Move to another host').tap();
    await field(phone.page, 'The address on the new host’s screen').fill(addressIn(next));
    const opened = phone.page.context().waitForEvent('page');
    await confirm(phone.page, 'Open its page');
    phone.page = await opened;
    await field(phone.page, 'Code').fill(next.slice(-5).toLowerCase());
    await phone.apply('Flo Floorsample');
    await phone.page.locator('.phone-number').waitFor();
    await button(other.page, 'Admit').click();
    await expect(phone.page.getByRole('dialog')).toContainText('While there was no host.');
    await confirm(phone.page, 'These are mine');
    await phone.shows('Live');

    await host.start();
    await host.goTo('Event');
    await button(host.page, 'Stop hosting').click();
    await joinLaptop(other, host, next, 'Hana Headsample', 'Head judge');
    await host.goTo('Calls');
    await expect(host.page.getByText('While there was no host.')).toBeVisible();
  });

  await test.step('all end with the same entries, each once', async () => {
    const all = await journalled(other);
    expect(all).toEqual([...new Set(all)]);
    for (const read of [() => journalled(host), () => stored(host), () => stored(other)])
      await expect.poll(read).toEqual(all);
    await expect(panel(host.page, '7 rulings')).toBeVisible();
    await phone.goTo('Calls');
    await expect(panel(phone.page, /^7 /)).toBeVisible();
    expect(await stored(phone)).toEqual([]);
  });
});

test('nobody else gets in, and a phone that is removed keeps nothing', { lock: 'port' }, async ({ app, openPhone }) => {
  const idle = await listening(app);
  const link = await hosting(app);
  expect(await listening(app)).toBe(idle + 1);
  const phone = await openPhone(link);
  /** As a script in the page would. */
  const post = ({ page }, route, body = {}) =>
    page.evaluate(
      async ([route, body]) => {
        const { token = 'none' } = JSON.parse(localStorage.getItem('pass') ?? '{}');
        return (
          await fetch(`/hall/${route}`, {
            method: 'POST',
            headers: { Authorization: `Bearer ${token}` },
            body: JSON.stringify(body),
          })
        ).status;
      },
      [route, body],
    );

  await test.step('before admission', async () => {
    await field(phone.page, 'Code').fill('WRONG');
    await phone.apply('Flo Floorsample');
    await expect(phone.page.getByText('That is not the code')).toBeVisible();
    expect(await post(phone, 'history')).toBe(401);
    await field(phone.page, 'Code').fill(link.slice(-5));
    await phone.apply('Flo Floorsample');
    await phone.page.locator('.phone-number').waitFor();
    expect(await post(phone, 'history')).toBe(401);
    await button(app.page, 'Turn away').click();
    await expect(phone.page.getByText('The host has not admitted this device')).toBeVisible();
    await phone.apply('Flo Floorsample');
    await phone.admitted(app, 'Floor judge');
  });

  await test.step('a floor judge’s phone', async () => {
    for (const name of ['journal.read', 'library.pick', 'hall.admit'])
      expect(await post(phone, 'ask', { name })).toBe(403);
    expect(await post(phone, 'library')).toBe(403);
    await phone.typeCall('4', 'Appealed.');
    await phone.save();
    await logAppeal(phone.page, 'Disagrees.');
    const rows = await storedRows(app.page, 'entries');
    const { hash, ...ruled } = rows.find(({ body }) => body.type === 'ruling-given');
    const review = {
      ...ruled,
      version: 1,
      follows: rows.filter(({ thread }) => thread === ruled.thread).map((one) => one.hash),
      body: { type: 'review-started' },
    };
    const head = rows.find(({ body }) => body.judge?.role === 'head').body.judge;
    for (const entry of [review, { ...review, judge: head }, { ...ruled, event: crypto.randomUUID() }])
      expect(await post(phone, 'entry', { entry: seal(entry) })).toBe(422);
  });

  await test.step('another origin, another name, too much and too fast', async () => {
    const { request } = phone.page.context();
    const join = (headers, data = '{}') =>
      request
        .post(`https://${addressIn(link)}/hall/join`, {
          headers: { Origin: `https://${addressIn(link)}`, ...headers },
          data,
        })
        .then((response) => response.status());
    expect([
      await join({ Origin: 'https://other.example' }),
      await join({ Host: 'other.example' }),
      await join({}, 'x'.repeat(2000)),
    ]).toEqual([403, 421, 413]);
    const guess = JSON.stringify({ code: 'WRONG', name: 'Sample', kind: 'phone' });
    await expect.poll(() => join({}, guess), { intervals: [0] }).toBe(429);
    await button(app.page, 'New code').click();
    await expect(app.page.locator('.hall-link')).not.toHaveText(link);
  });

  const isEmpty = async ({ page }) => {
    await expect(page.getByText('The host has removed this device, or deleted the event')).toBeVisible();
    await expect
      .poll(() => page.evaluate(async () => [localStorage.length, (await indexedDB.databases()).length]))
      .toEqual([0, 0]);
  };
  const second = await openPhone(await app.page.locator('.hall-link').innerText());
  await second.page.clock.setSystemTime(Date.now() + 10.5 * 60_000);
  await second.apply('Sam Slowsample');
  await second.page.locator('.phone-number').waitFor();
  await button(app.page, 'Admit').click();
  await second.shows('Wrong clock');
  await confirm(app.page, 'Done');
  await expect(panel(app.page, 'The hall’s network')).toContainText('Clock 10 minutes ahead');

  await phone.typeCall('5', 'Still open.');
  await button(app.page, 'Remove the phone of Flo Floorsample').click();
  await confirm(app.page, 'Remove');
  await isEmpty(phone);
  await button(app.page, 'Delete event').click();
  await app.page.getByText('I have exported it').click();
  await confirm(app.page, 'Delete for good');
  await isEmpty(second);
  expect(await listening(app)).toBe(idle);
  expect(readFileSync(`${app.dataDir}/hall.json`, 'utf8')).not.toMatch(/sample|KEY/i);
});

test('a phone does a judge’s work in one hand, and a laptop fetches the host’s library', { lock: 'port' }, async ({
  app,
  launch,
  openPhone,
}) => {
  test.slow();
  await importFiles(app, MAGIC_CARDS, comprehensiveRules('August 7, 2026'));
  await confirm(app.page, 'Done');
  await setUpEvent(app, 'Magic', PAIRINGS);
  await app.goTo('Round');
  await button(app.page, 'Start round 1').click();
  await confirm(app.page, 'Start the clock');
  await openTab(app.page, 'Decklists');
  await select(app.page, 'Format', /^Modern/);
  await button(app.page, 'Import decklists').click();
  await field(app.page, 'Paste a list').fill(
    'Player: Ada Example\n4 Harbour Gull\n4 Skerry, the Far Rock\n52 Island\n\n2 Ebb',
  );
  await confirm(app.page, 'Import 1 list');
  const link = await invite(app, 'Host this event');
  const [cable, phoneLink] = await through(link);
  const phone = await openPhone(phoneLink);
  const { page } = phone;
  const see = async (name) => {
    await dismiss(phone);
    expect.soft(await phone.faults(test.info().outputPath(name)), name).toEqual([]);
  };

  await field(page, 'Your name').waitFor();
  await see('01-door');
  await phone.apply('Al Appealsample');
  await page.locator('.phone-number').waitFor();
  await see('02-number');
  await phone.admitted(app, 'Appeals judge');
  const floor = await openPhone(link);
  await floor.apply('Flo Floorsample');
  await floor.admitted(app, 'Floor judge');

  await phone.typeCall('4', '');
  await see('03-call');
  await button(page, 'Guide').tap();
  await field(page, 'What happened').fill('extra');
  await see('04-guide');
  await page.keyboard.press('Enter');
  await button(page, 'Ada Example').tap();
  await button(page, 'Yes').tap();
  await see('05-question');
  while (!(await panel(page, 'Outcome').isVisible())) await button(page, 'No').tap();
  await see('06-fix');
  await confirm(page, 'Use this ruling');
  await givePenalty(phone, 'Slow Play');
  await see('07-penalty');
  await confirm(page, 'Add penalty');
  await field(page, 'Extension (min)').fill('3');
  await phone.save();
  await see('08-saved');

  await phone.goTo('Calls');
  await button(page, 'New call').tap();
  await button(page, 'Build the board').tap();
  await jot(page, 'a grizzly bears', 'b bolts bears', 'does bears die?');
  await expect(answer(page)).toContainText('Yes, Grizzly Bears dies.');
  await see('09-board');
  await phone.save();

  await floor.typeCall('6', 'The trigger was missed.');
  await floor.save();
  await logAppeal(floor.page, 'It was announced.');
  await phone.goTo('Appeals');
  await button(page, 'Hear appeal').waitFor();
  await see('10-appeals');
  await button(page, 'Hear appeal').tap();
  await page.getByText('Overturned', { exact: true }).tap();
  await field(page, 'Reason').fill('Both heard it.');
  await see('11-hearing');
  await button(page, 'Save decision').tap();
  await expect(floor.page.getByText('your ruling is overturned')).toBeVisible();
  await phone.goTo('Calls');
  await see('12-calls');

  await phone.goTo('Round');
  await button(page, /^Table 5, Playing/).tap();
  await floor.goTo('Round');
  await expect(floor.page.getByText('1 of 2 tables still out')).toBeVisible();
  await see('13-tables');
  await openTab(page, 'Deck checks');
  await field(page, 'Table').fill('4');
  await see('14-checks');
  await button(page, 'Start the check').tap();
  await button(page, 'One fewer Harbour Gull').tap();
  await see('15-check');
  await phone.save();

  await phone.goTo('Look up');
  await field(page, 'Search cards, rules, policy and rulings').fill('rogue');
  await page.getByRole('option', { name: /Rogue Wave/ }).waitFor();
  await see('16-search');
  await page.getByRole('option', { name: /Rogue Wave/ }).tap();
  await expect(panel(page, 'Bans')).toBeVisible();
  await see('17-card');
  await field(page, 'Search cards, rules, policy and rulings').fill('neap');
  await page.getByRole('option', { name: /neap/i }).first().tap();
  await page.locator('.reader').waitFor();
  await see('18-rule');

  cable.cut();
  await phone.typeCall('9', 'Out of range.');
  await phone.save();
  await phone.goTo('Look up');
  await field(page, 'Search cards, rules, policy and rulings').fill('gull');
  await expect(page.getByText('This needs the host')).toBeVisible();
  await phone.goTo('Phone');
  await see('19-phone');

  const other = await launch('other');
  await joinLaptop(app, other, link, 'Sam Scoresample', 'Floor judge');
  await look(other, 'joined');
  await button(other.page, 'Fetch the host’s library').click();
  await expect(other.page.getByRole('dialog')).toContainText('Magic Comprehensive Rules');
});
