import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Judge } from '../../engine/floor/entry';
import type { HallLink } from '../../engine/floor/hall/link';
import { HallGuest } from './hall-guest';
import { HallHost } from './hall-host';
import type { Laptop } from './laptop';
import { readPages } from './pages';
import type { Membership, SavedHall } from './saved';

/** The hall's thread. All that listens or connects is in here, and ends with it. */
export interface HallThread {
  host(saved: SavedHall, event: string, ip: string, pagesFolder: string, since?: number): Promise<void>;
  join(link: HallLink, name: string): Promise<void>;
  resume(membership: Membership): void;
  /** Entries that this laptop has saved or merged. */
  kept(event: string, entries: string): void;
  invite(): void;
  admit(id: string, judge: Judge): Promise<void>;
  remove(id: string): Promise<void>;
  /** Removes every device, and gives those in range the time to hear of it. */
  dismiss(): Promise<void>;
  library(): Promise<Uint8Array<ArrayBuffer>>;
  stop(): Promise<void>;
}

const TIME_TO_HEAR = 1000;

let host: HallHost | undefined;
let guest: HallGuest | undefined;

function needed<Part>(part: Part | undefined): Part {
  if (!part) throw new Error('This laptop has left the hall.');
  return part;
}

const thread: HallThread = {
  async host(saved, event, ip, pagesFolder, since) {
    host = new HallHost(laptop, saved, event, ip);
    await host.start(await readPages(pagesFolder), since);
  },
  async join(link, name) {
    guest = await HallGuest.apply(laptop, link, name);
  },
  resume(membership) {
    guest = HallGuest.resume(laptop, membership);
  },
  kept(event, entries) {
    const holdings = (host ?? guest)?.holdings;
    if (holdings?.event === event) holdings.add(JSON.parse(entries));
  },
  invite: () => needed(host).admissions.invite(),
  admit: (id, judge) => needed(host).admissions.admit(id, judge),
  remove: (id) => needed(host).admissions.remove(id),
  async dismiss() {
    await host?.admissions.remove(...host.admissions.devices.map(({ id }) => id));
    if (host) await sleep(TIME_TO_HEAR);
  },
  library: () => needed(guest).client.post('library', {}),
  stop: async () => (host ?? guest)?.stop(),
};

const laptop: Laptop = createBirpc<Laptop, HallThread>(thread, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
  eventNames: ['show', 'cancel'],
  timeout: -1,
});
