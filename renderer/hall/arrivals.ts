import { addEntries } from '../../engine/floor/book';
import type { WrittenEntry } from '../../engine/floor/entry';
import { alertsFor } from '../../engine/floor/hall/alerts';
import { readEntry } from '../../engine/floor/reading';
import { now } from '../records';
import { getRecords, judgeAtDesk, setRecords } from '../records/store';
import { toast } from '../ui';

const MOST_ALERTS = 3;

/** Puts entries from other devices on screen, and tells the judge of any that cannot wait. */
export function showArrivals(written: readonly WrittenEntry[]): void {
  const { book: before } = getRecords();
  const arrived = written.filter(({ event, hash }) => event === before.id && !before.entries.has(hash)).map(readEntry);
  if (arrived.length === 0) return;
  setRecords({ book: addEntries(before, arrived) });
  const alerts = alertsFor(getRecords().book, arrived, judgeAtDesk(getRecords()), now());
  for (const alert of alerts.slice(-MOST_ALERTS)) toast(alert, 'warning');
  if (alerts.length > 0 && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(300);
}
