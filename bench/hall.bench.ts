import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../e2e/support/app';
import { button, confirm, mergeFile } from '../e2e/support/floor';
import { addressIn, invite, joinLaptop, launchBrowser, Phone } from '../e2e/support/hall';
import { largeEvent, sampleBoards } from '../e2e/support/large-event';
import { timed } from '../e2e/support/timing';
import { emptyBook } from '../engine/floor/book';
import type { Judge, WrittenEntry } from '../engine/floor/entry';
import { parseLink } from '../engine/floor/hall/link';
import { orThrow } from '../engine/floor/parsed';
import { details, EVENT, FLOOR, ruling } from '../engine/floor/testing';
import { localTime } from '../engine/floor/time';
import { write } from '../engine/floor/write';
import type { HallClient } from '../main/hall/client';
import { HallGuest } from '../main/hall/hall-guest';
import { applicant, Cable, MemoryLaptop } from '../main/hall/testing';
import { percentile } from './timing';

/** Times a real host, with a real laptop and a real browser joining it, and simulated devices that speak its protocols. */

const WRITES = 60;
const PAUSE = 400;

function newRuling(judge: Judge, text: string, round: number): WrittenEntry {
  const pen = { device: randomUUID(), judge, at: localTime(new Date()), newId: randomUUID };
  const body = { type: 'ruling-given', details: details({ round, openedAt: pen.at }), ruling: ruling(text) } as const;
  return orThrow(write(emptyBook(EVENT), pen, [{ on: randomUUID(), body }]))[0]?.written as WrittenEntry;
}

async function followAsPhone(client: HallClient, saw: (entries: readonly WrittenEntry[]) => void): Promise<void> {
  for (let place = await client.post('changes', { now: Date.now(), cursor: 0 }); ; saw(place.entries))
    place = await client.post('changes', { now: Date.now(), epoch: place.epoch, cursor: place.cursor });
}

async function phoneLoad(host: App, link: string): Promise<Record<string, string>> {
  const [browser, cable] = [await launchBrowser(), await Cable.to(addressIn(link))];
  try {
    const phone = await Phone.open(browser, link.replace(addressIn(link), cable.address));
    await phone.page.route('**/hall/history', async (route) => {
      await button(phone.page, 'New call').waitFor();
      figures['Phone: until a call can be taken, KB'] = (cable.received / 1000).toFixed(0);
      await route.continue();
    });
    const figures: Record<string, string> = {};
    await phone.apply('Sample Phone');
    await phone.admitted(host, 'Floor judge');
    await sleep(3000);
    return { ...figures, 'Phone: with history and all screens, KB': (cable.received / 1000).toFixed(0) };
  } finally {
    await browser.close();
  }
}

/** For each new ruling, the time until the last simulated device has it and the host's window has drawn it. */
async function spread(host: App, link: string, devices: number, round: number): Promise<number[]> {
  const admit = async (number: string): Promise<void> =>
    button(host.page.getByRole('region', { name: number }), 'Admit').click();
  const seen = new Map<string, number[]>();
  const saw = (entries: readonly WrittenEntry[]): void => {
    for (const { hash } of entries) seen.get(hash)?.push(Date.now());
  };
  const [phones, guests]: [HallClient[], HallGuest[]] = [[], []];
  for (let count = 0; count < devices; count++) {
    if (count % 10 > 0) {
      const client = await applicant(orThrow(parseLink(link)), FLOOR, 'phone', admit);
      while (!(await client.post('admission', {})));
      phones.push(client);
      followAsPhone(client, saw).catch(() => {});
      continue;
    }
    const laptop = new MemoryLaptop();
    guests.push(await HallGuest.apply(laptop, orThrow(parseLink(link)), FLOOR.name));
    await admit((laptop.status.mode === 'joined' && laptop.status.number) || '');
    while (laptop.status.mode === 'joined' && laptop.status.link !== 'live') await sleep(100);
    laptop.onKept = saw;
  }
  await confirm(host.page, 'Done');
  await host.goTo('Calls');
  const drawn = await host.page.evaluateHandle(() => {
    const times: Record<string, number> = {};
    new MutationObserver(() => {
      for (const [text] of (document.body.textContent ?? '').matchAll(/Live ruling \d+\./g)) times[text] ??= Date.now();
    }).observe(document.body, { childList: true, subtree: true, characterData: true });
    return times;
  });
  const sent: { text: string; at: number; arrivals: number[]; others: number }[] = [];
  for (let count = 0; count < WRITES; count++) {
    const text = `Live ruling ${count}.`;
    const entry = newRuling(FLOOR, text, round);
    const [arrivals, guest] = [[], count % 5 === 0 ? guests[count % guests.length] : undefined];
    seen.set(entry.hash, arrivals);
    sent.push({ text, at: Date.now(), arrivals, others: guest ? devices - 1 : devices });
    if (guest) guest.holdings?.add([entry]);
    else void phones[count % phones.length]?.post('entry', { entry });
    await sleep(Math.random() * 2 * PAUSE);
  }
  await sleep(3000);
  const painted = await drawn.jsonValue();
  await Promise.all(guests.map((guest) => guest.stop()));
  for (const phone of phones) phone.close();
  return sent.map(({ text, at, arrivals, others }) =>
    arrivals.length < others ? Infinity : Math.max(...arrivals, painted[text] ?? Infinity) - at,
  );
}

async function measure(folder: string, devices: number, rulings: number): Promise<Record<string, string>> {
  const [host, guest] = [new App(join(folder, `host-${rulings}`)), new App(join(folder, `guest-${rulings}`))];
  const file = join(folder, `${rulings}.fjevent`);
  writeFileSync(file, largeEvent(rulings * 0.4, rulings, rulings / 10, sampleBoards()));
  try {
    await Promise.all([host.start(), guest.start()]);
    await mergeFile(host, file);
    const link = await invite(host, 'Host this event');
    const load = await phoneLoad(host, link);
    const caughtUp = await timed(async () => {
      await joinLaptop(host, guest, link, 'Sample Guest', 'Floor judge');
      await guest.goTo('Calls');
      await guest.page.getByText(`${rulings.toLocaleString('en')} rulings`).waitFor();
    });
    await guest.quit();
    const times = await spread(host, link, devices, 10);
    return {
      'An entry shows everywhere, median, ms': `${percentile(times, 0.5)}`,
      'The same, 95th percentile (1,000)': `${percentile(times, 0.95)}`,
      'A new laptop catches up, ms (15,000)': caughtUp.toFixed(0),
      ...load,
    };
  } finally {
    await Promise.all([host.quit(), guest.quit()]);
  }
}

const folder = mkdtempSync(join(tmpdir(), 'floorjudge-bench-'));
try {
  const [small, large] = [await measure(folder, 3, 500), await measure(folder, 30, 5000)];
  const row = (...cells: string[]): void =>
    console.log(cells.map((cell, index) => cell.padEnd(index ? 12 : 44)).join(''));
  row('Devices, rulings (target)', '3, 500', '30, 5000');
  for (const what of Object.keys(small)) row(what, small[what] ?? '', large[what] ?? '');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
