import { type Browser, chromium, expect, type Page } from '@playwright/test';
import { type App, accessibilityFaults } from './app';
import { button, confirm, field, select } from './floor';

/** Hosting and joining, through the screen. */

/** Leaves the invitation open, and gives its link. */
export async function invite({ page }: App, first?: 'Host this event' | 'Take over as host'): Promise<string> {
  await page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name: 'Event' }).click();
  await button(page, first ?? 'Add devices').click();
  if (first) await button(page.getByRole('dialog'), 'Start hosting').click();
  return page.locator('.hall-link').innerText();
}

export const addressIn = (link: string): string => new URL(link).host;

/** Admits the device that shows this page's number. */
async function admit({ page }: App, device: Page, role: string): Promise<void> {
  const number = await device.locator('.hall-number, .phone-number').innerText();
  const applicant = page.getByRole('region', { name: number });
  await select(applicant, 'Role', role);
  await button(applicant, 'Admit').click();
  await expect(applicant).toBeHidden();
}

export async function joinLaptop(host: App, guest: App, link: string, name: string, role: string): Promise<void> {
  await guest.goTo('Event');
  await button(guest.page, /^Join (a|another) host/).click();
  await field(guest.page, 'The link on the host’s screen').fill(link);
  await field(guest.page, 'Your name').fill(name);
  await confirm(guest.page, 'Join');
  await admit(host, guest.page, role);
  await expect(guest.page.getByRole('banner')).toContainText(/Sample.*Live/, { timeout: 60_000 });
}

/** The system's own Chromium, which `npm run e2e` finds or installs. It is kept off every network but loopback. */
export function launchBrowser(): Promise<Browser> {
  const { FLOORJUDGE_CHROMIUM: executablePath } = process.env;
  return chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] });
}

/** A phone, 360 pixels wide, whose judge has gone past the warning about the certificate. */
export class Phone {
  readonly errors: string[] = [];

  private constructor(public page: Page) {
    page.context().on('weberror', (error) => this.errors.push(error.error().message));
    page
      .context()
      .on(
        'console',
        (message) => message.text().includes('Content Security Policy') && this.errors.push(message.text()),
      );
  }

  static async open(browser: Browser, link: string): Promise<Phone> {
    const context = await browser.newContext({
      viewport: { width: 360, height: 700 },
      isMobile: true,
      hasTouch: true,
      ignoreHTTPSErrors: true,
    });
    context.setDefaultTimeout(30_000);
    const phone = new Phone(await context.newPage());
    await phone.page.goto(link);
    return phone;
  }

  async apply(name: string): Promise<void> {
    await field(this.page, 'Your name').fill(name);
    await button(this.page, 'Ask to join').tap();
  }

  async admitted(host: App, role: string): Promise<void> {
    await admit(host, this.page, role);
    await this.shows('Live');
  }

  /** In the bar at the top. */
  async shows(words: string | RegExp): Promise<void> {
    await expect(this.page.getByRole('banner').getByRole('link')).toHaveText(words, { timeout: 40_000 });
  }

  async goTo(section: 'Calls' | 'Appeals' | 'Round' | 'Look up' | 'Phone'): Promise<void> {
    await this.page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name: section }).tap();
  }

  async typeCall(table: string, text: string): Promise<void> {
    await this.goTo('Calls');
    await button(this.page, 'New call').tap();
    await field(this.page, 'Table').fill(table);
    await field(this.page, 'Ruling').fill(text);
  }

  async save(): Promise<void> {
    await button(this.page, 'Save ruling').tap();
    await this.page.getByRole('region', { name: 'History' }).waitFor();
  }

  /** Keeps a picture in each theme, and gives what axe finds serious and whatever runs off the side. */
  async faults(picture: string): Promise<string[]> {
    for (const theme of ['dark', 'light']) {
      await this.page.evaluate((chosen) => Object.assign(document.documentElement.dataset, { theme: chosen }), theme);
      await this.page.screenshot({ path: `${picture}-${theme}.png` });
    }
    const wide = await this.page.evaluate(() =>
      [...document.querySelectorAll('html, main, .page, .dialog-body, .tab-panel')].flatMap(
        ({ scrollWidth, clientWidth, className }) =>
          scrollWidth > clientWidth + 1 ? `"${className}" is too wide` : [],
      ),
    );
    return [...wide, ...(await accessibilityFaults(this.page))];
  }
}
