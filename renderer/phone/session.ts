import { addEntries, emptyBook, readBook } from '../../engine/floor/book';
import { HallRefusal, REMOVED_DEVICE, UNKNOWN_DEVICE } from '../../engine/floor/hall/limits';
import { readEntry } from '../../engine/floor/reading';
import type { Changes, Joined } from '../../main/hall/channels';
import { showArrivals } from '../hall/arrivals';
import { hall } from '../hall/status';
import { database } from '../records/database';
import { show } from '../records/events';
import { changeDesk } from '../records/save';
import { getRecords, setRecords } from '../records/store';
import { toastQueue } from '../ui/toast';
import { post, savedPass, savePass } from './host';
import { readOutbox, sendOutbox } from './outbox';

const RETRY = 1500;

let waiting: AbortController | undefined;

function setLink(changes: Partial<Joined>): void {
  const before = hall.get();
  const status: Joined = {
    link: 'waiting',
    ...(before.mode === 'joined' && before),
    mode: 'joined',
    address: location.host,
    ...changes,
  };
  if (JSON.stringify(status) !== JSON.stringify(before)) hall.set(status);
}

/** Leaves nothing of the event on this phone. */
export async function forget(problem?: string): Promise<void> {
  localStorage.clear();
  waiting?.abort();
  hall.set({ mode: 'off', problem });
  toastQueue.clear();
  setRecords({ book: emptyBook(crypto.randomUUID()), drafts: [], unsent: [], isOpening: true });
  await database.delete({ disableAutoOpen: false });
}

async function takeIn({ event, judge, entries, isStart }: Changes): Promise<void> {
  if (getRecords().book.id !== event) {
    const unsent = await readOutbox();
    await show(addEntries(readBook(event, entries), unsent));
    setRecords({ device: savedPass()?.device ?? '', isOpening: true });
  }
  if (getRecords().desk.judge !== judge.id) await changeDesk({ judge: judge.id });
  showArrivals(entries);
  if (!isStart) return;
  setLink({ link: 'catching-up', event, judge, number: undefined });
  const history = await post('history', {});
  // What was there before this page opened is no news.
  if (getRecords().isOpening)
    setRecords({ book: addEntries(getRecords().book, history.map(readEntry)), isOpening: false });
  else showArrivals(history);
}

/** Follows the host for as long as this phone has a pass. */
export async function followHost(): Promise<void> {
  const { token } = savedPass() ?? {};
  let place: Pick<Changes, 'cursor'> & Partial<Pick<Changes, 'epoch'>> = { cursor: 0 };
  let heardAt: number | undefined;
  let isLive = false;
  setLink({});
  while (savedPass()?.token === token) {
    waiting = new AbortController();
    try {
      if (!place.epoch && !(await post('admission', {}, waiting))) continue;
      const changes: Changes = await post('changes', { now: Date.now(), ...place, isUrgent: !isLive }, waiting);
      await takeIn(changes);
      [place, heardAt, isLive] = [{ epoch: changes.epoch, cursor: changes.cursor }, Date.now(), true];
      setLink({ link: 'live', heardAt: undefined, skew: changes.skew, absent: changes.absent, judge: changes.judge });
      void sendOutbox(changes.entries.length > 0);
    } catch (error) {
      if (savedPass()?.token !== token) return;
      if (error instanceof HallRefusal && error.status === REMOVED_DEVICE) return forget(error.message);
      if (error instanceof HallRefusal && error.status === UNKNOWN_DEVICE)
        return hall.set({ mode: 'off', problem: error.message });
      isLive = false;
      setLink({ link: 'cut', heardAt });
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

export async function applyToHost(code: string, name: string): Promise<void> {
  const { token, number } = await post('join', { code, name, kind: 'phone' });
  savePass(token);
  hall.set({ mode: 'joined', address: location.host, link: 'waiting', number });
  void followHost();
}
