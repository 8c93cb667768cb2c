import { MINUTE } from '../../engine/floor/time';
import { counted } from '../../engine/floor/words';
import type { BackupStatus } from '../../main/records/channels';
import { ask } from '../bridge';
import { toast } from '../ui';
import { database } from './database';
import { getRecords } from './store';

/** What can befall a running app without harming its records, but that the judge should hear of. */

const TICK = 1000;
/** Well above the minute by which a hidden window's timers can be slowed. */
const JUMP = 5 * MINUTE;

/** The main process reloads a window that has crashed. */
export function reportReload(): void {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (load?.type !== 'reload') return;
  const { book, drafts } = getRecords();
  const kept = `${counted(book.calls.size, 'ruling')} and ${counted(drafts.length, 'open call')}`;
  toast(`The window had to start again, and has read back ${kept}.`, 'warning');
}

/** A merge that is cut short leaves a sound record with part of the file in it, which nothing else would show. */
export async function noteMerge(event: string, merging: string): Promise<void> {
  const desk = await database.desks.get(event).catch(() => undefined);
  await database.desks.put({ event, mergedAt: {}, turn: 0, ...desk, merging }).catch(() => {});
}

export async function reportCutMerges(): Promise<void> {
  for (const { merging, ...desk } of await database.desks.toArray().catch(() => [])) {
    if (merging === undefined) continue;
    toast(`The merge of ${merging} was cut short. Import that file again to complete it.`, 'warning');
    await database.desks.put(desk).catch(() => {});
  }
}

/** A jump forward looks the same as a shut lid, and matters only to a call whose clock is running. */
export function watchClock(): void {
  let last = Date.now();
  setInterval(() => {
    const jump = Date.now() - last;
    last += jump;
    const span = counted(Math.round(Math.abs(jump) / MINUTE), 'minute');
    if (jump < -JUMP) {
      toast(`The clock went back ${span}. Nothing is lost, but check the round clock and any extension.`, 'warning');
    } else if (jump > JUMP && getRecords().drafts.some(({ fromSlip }) => !fromSlip)) {
      toast(`The laptop slept, or its clock jumped, for ${span}. Check the extension of each open call.`, 'warning');
    }
  }, TICK);
}

const BACKUP_CHECK = 5 * MINUTE;

/** Makes up any backup that was missed, and says when backups begin to fail, wherever in the app the judge is. */
export async function makeUpBackups(): Promise<void> {
  let told: string | undefined;
  const tell = ({ problem }: BackupStatus): void => {
    if (problem && problem !== told) toast(`The backup is behind. ${problem}`, 'warning');
    told = problem;
  };
  setInterval(() => ask('backups.status').then(tell, () => {}), BACKUP_CHECK);
  await ask('backups.run', {}).then(tell, () => {});
}
