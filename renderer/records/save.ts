import { addEntries } from '../../engine/floor/book';
import type { Entry, Judge } from '../../engine/floor/entry';
import { orThrow } from '../../engine/floor/parsed';
import { type Act, write } from '../../engine/floor/write';
import { ask } from '../bridge';
import { toast } from '../ui';
import { now } from './clock';
import { type Desk, database } from './database';
import { getRecords, inTurn, judgeAtDesk, setRecords } from './store';

/** For entries already flushed to the journal. They are safe there, so a failure here only warns. */
export async function copyToDatabase(entries: readonly Entry[]): Promise<void> {
  await database.entries.bulkPut(entries).catch(() => {
    toast(
      'This is safe in the journal, but the database could not take it. It will be copied at the next start.',
      'warning',
    );
  });
}

/** Puts entries of the open event on disk, and only then on screen. It must have its turn. */
export async function append(entries: readonly Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const { book } = getRecords();
  await ask('journal.append', { event: book.id, entries: JSON.stringify(entries) });
  await copyToDatabase(entries);
  setRecords({ book: addEntries(book, entries) });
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
