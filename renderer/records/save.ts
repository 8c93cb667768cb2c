import { addEntries } from '../../engine/floor/book';
import type { BookEntry, Judge, WrittenEntry } from '../../engine/floor/entry';
import { orThrow } from '../../engine/floor/parsed';
import { type Act, write } from '../../engine/floor/write';
import { ask } from '../bridge';
import { toast } from '../ui';
import { now } from './clock';
import { type Desk, database } from './database';
import { getRecords, inTurn, judgeAtDesk, setRecords } from './store';

/** Entries cross the bridge a few at a time, so that a large merge never holds up the main process for long. */
const BATCH = 200;

/**
 * The one path to the disk, for an entry saved here and for one from anywhere else. The journal checks each and takes
 * it first. It is safe from then on, so a failure of the database only warns.
 */
export async function keepEntries(event: string, entries: readonly BookEntry[]): Promise<void> {
  const written = entries.map((entry) => entry.written);
  for (let start = 0; start < written.length; start += BATCH) {
    await ask('journal.append', { event, entries: JSON.stringify(written.slice(start, start + BATCH)) });
  }
  await copyToDatabase(written);
}

/** For entries that are in the journal. */
export async function copyToDatabase(written: readonly WrittenEntry[]): Promise<void> {
  await database.entries.bulkPut(written).catch(() => {
    toast(
      'This is safe in the journal, but the database could not take it. It will be copied at the next start.',
      'warning',
    );
  });
}

let keep = keepEntries;

/** A phone has no journal, and keeps what it saves in its outbox. */
export function keepWith(keeper: typeof keepEntries): void {
  keep = keeper;
}

/** Puts entries of the open event on disk, and only then on screen. It must have its turn. */
export async function append(entries: readonly BookEntry[]): Promise<void> {
  if (entries.length === 0) return;
  await keep(getRecords().book.id, entries);
  setRecords({ book: addEntries(getRecords().book, entries) });
}

/** Resolves once the acts are on disk. Otherwise it rejects with the reason, and nothing has changed. */
export function record(...acts: Act[]): Promise<void> {
  return inTurn(async () => {
    const { book, device } = getRecords();
    const pen = { device, judge: judgeAtDesk(getRecords()), at: now(), newId: () => crypto.randomUUID() };
    await append(orThrow(write(book, pen, acts)));
  });
}

/** Losing the desk costs a judge one click, so a failure to store it is not worth a message. */
export async function changeDesk(changes: Partial<Desk>): Promise<void> {
  const desk = { ...getRecords().desk, ...changes };
  setRecords({ desk });
  await database.desks.put(desk).catch(() => {});
}

export async function listJudge(judge: Judge): Promise<void> {
  await record({ body: { type: 'judge-listed', judge } });
}
