import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import { Cable } from '../main/hall/testing';
import { App } from './support/app';
import { button, confirm, field, recordsOpened, setUpEvent } from './support/floor';
import { addressIn, invite, joinLaptop, launchBrowser, Phone } from './support/hall';
import { journalFile } from './support/stores';

/** About twice as long as an entry takes to reach the host's disk. */
const WINDOW = 200;

interface Device {
  readonly page: () => Page;
  readonly cable?: Cable;
  kill(): Promise<void>;
  revive(): Promise<void>;
}

const oneOf = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)] as Item;

const laptopDevice = (app: App, cable?: Cable): Device => ({
  page: () => app.page,
  cable,
  kill: () => app.kill(),
  revive: async () => recordsOpened(await app.start()),
});

const phoneDevice = (phone: Phone, cable: Cable): Device => ({
  page: () => phone.page,
  cable,
  kill: () => phone.page.close(),
  async revive() {
    // A page can only be opened in range.
    cable.mend();
    phone.page = await phone.page.context().newPage();
    await phone.page.goto(`https://${cable.address}/`);
    await button(phone.page, 'New call').waitFor();
  },
});

/** Three real laptops and two phones save rulings, while their links are cut and they are killed at random. */
export async function soakHall(folder: string, turns: number): Promise<string> {
  const apps = ['host', 'one', 'two'].map((name) => new App(join(folder, name)));
  const [host, ...guests] = apps as [App, ...App[]];
  const browser = await launchBrowser();
  const acknowledged: string[] = [];
  const counts = { cuts: 0, kills: 0 };
  try {
    await Promise.all(apps.map((app) => app.start()));
    await setUpEvent(host, 'Magic', '4,Ada Example,Bo Specimen');
    const link = await invite(host, 'Host this event');
    const devices = [laptopDevice(host)];
    for (const guest of [...guests, undefined, undefined]) {
      const cable = await Cable.to(addressIn(link));
      const [own, name] = [link.replace(addressIn(link), cable.address), `Sample Judge${devices.length}`];
      if (guest) {
        await joinLaptop(host, guest, own, name, 'Floor judge');
        devices.push(laptopDevice(guest, cable));
        continue;
      }
      const phone = await Phone.open(browser, own);
      await phone.apply(name);
      await phone.admitted(host, 'Floor judge');
      devices.push(phoneDevice(phone, cable));
    }
    await confirm(host.page, 'Done');

    for (let turn = 1; turn <= turns; turn++) {
      const writers = [...new Set([oneOf(devices), oneOf(devices)])];
      const texts = writers.map((_, at) => `Turn ${turn}, ruling ${at}.`);
      for (const [at, { page }] of writers.entries()) {
        await page().getByRole('navigation', { name: 'Sections' }).getByRole('link', { name: 'Calls' }).click();
        await button(page(), 'New call').click();
        await field(page(), 'Ruling').fill(texts[at] ?? '');
      }
      const saves = writers.map(async ({ page }, at) => {
        await page().keyboard.press('ControlOrMeta+S');
        await page().locator('.call-saved', { hasText: texts[at] }).waitFor();
        acknowledged.push(texts[at] ?? '');
      });
      const settled = Promise.allSettled(saves);
      await sleep(Math.random() * WINDOW);
      const victim = oneOf([...writers, ...devices]);
      const isKill = !victim.cable || Math.random() < 0.4;
      counts[isKill ? 'kills' : 'cuts']++;
      await (isKill ? victim.kill() : victim.cable?.cut());
      await settled;
      if (isKill) await victim.revive();
      oneOf(devices).cable?.mend();
      // A phone that has just been reopened needs the host a moment longer.
      if (isKill && victim === devices[0]) await host.page.getByText('Hosting').waitFor();
    }

    for (const { cable } of devices) cable?.mend();
    for (const { page } of devices.slice(1))
      await expect(page().getByRole('banner').getByText('Live', { exact: true })).toBeVisible({ timeout: 60_000 });
    const journals = (): Promise<string[][]> =>
      Promise.all(
        apps.map(async ({ dataDir }) =>
          readFileSync(await journalFile(dataDir), 'utf8')
            .split('\n')
            .filter(Boolean)
            .sort(),
        ),
      );
    await expect
      .poll(async () => new Set((await journals()).map((lines) => lines.join())).size, { timeout: 60_000 })
      .toBe(1);
    const [lines = []] = await journals();
    for (const text of acknowledged)
      assert.equal(lines.filter((line) => line.includes(text)).length, 1, `${text} is in each journal once`);
    return `${counts.cuts} cuts and ${counts.kills} kills among five devices. All ${acknowledged.length} acknowledged rulings are in every laptop's journal, once.`;
  } finally {
    await Promise.all([browser.close(), ...apps.map((app) => app.quit())]);
  }
}
