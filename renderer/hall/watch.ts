import type { WrittenEntry } from '../../engine/floor/entry';
import type { HallStatus } from '../../main/hall/channels';
import { ask } from '../bridge';
import { changeDesk, openEvent } from '../records';
import { bringAlong } from '../records/exchange';
import { copyToDatabase } from '../records/save';
import { getRecords, inTurn } from '../records/store';
import { toast, toastError } from '../ui';
import { showArrivals } from './arrivals';
import { hall } from './status';

let arrived: WrittenEntry[] = [];
let joining: { readonly bringsCalls: boolean } | undefined;

/** Whatever comes while one lot is being stored goes in together. */
function takeIn(entries: readonly WrittenEntry[]): void {
  const isWaiting = arrived.length > 0;
  arrived = arrived.concat(entries);
  if (isWaiting) return;
  inTurn(async () => {
    const lot = arrived;
    arrived = [];
    await copyToDatabase(lot);
    showArrivals(lot);
  }).catch(toastError);
}

async function follow(status: HallStatus): Promise<void> {
  hall.set(status);
  if (status.mode === 'off' && status.problem) toast(status.problem, 'warning');
  if (!joining || status.mode !== 'joined' || status.link !== 'live' || !status.event) return;
  const [{ bringsCalls }, before] = [joining, getRecords()];
  joining = undefined;
  if (before.book.id !== status.event) await openEvent(status.event);
  if (bringsCalls && before.book.id !== status.event) await inTurn(() => bringAlong(before));
  await changeDesk({ judge: status.judge?.id });
  toast(`Joined ${getRecords().book.event.settings?.name ?? 'the event'}`);
}

export function watchHall(): void {
  ask('hall.watch', undefined, {
    onProgress: (news) => ('status' in news ? follow(news.status).catch(toastError) : takeIn(JSON.parse(news.entries))),
  }).catch(toastError);
}

/** The host's event opens once this laptop has been admitted and has caught up. */
export async function joinHall(link: string, name: string, bringsCalls: boolean): Promise<void> {
  await ask('hall.join', { link, name });
  joining = { bringsCalls };
}
