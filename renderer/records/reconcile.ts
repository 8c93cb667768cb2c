import type { Book } from '../../engine/floor/book';
import type { WrittenEntry } from '../../engine/floor/entry';
import { checkEntry } from '../../engine/floor/seal';
import { counted } from '../../engine/floor/words';
import type { Inventory } from '../../main/records/channels';
import { ask } from '../bridge';
import { database } from './database';

export const NEWER =
  'These records were written by a newer version of Floorjudge. They have been left untouched: update Floorjudge to open them.';

export async function readJournal(event: string): Promise<WrittenEntry[]> {
  return JSON.parse(await ask('journal.read', { event }));
}

/** Gives the database and the journal each what only the other has, and says what it did. `read` came from the database. */
export async function reconcile({ events, deleted }: Inventory, read?: Book): Promise<string[]> {
  const stored = await database.eventIds();
  for (const event of stored.filter((id) => deleted.includes(id))) await database.deleteEvent(event);

  let [restored, rejournalled, untrusted] = [0, 0, 0];
  for (const event of new Set([...Object.keys(events), ...stored.filter((id) => !deleted.includes(id))])) {
    const inJournal = new Set(events[event]);
    const inDatabase = new Set(
      read?.id === event ? read.entries.keys() : await database.entriesOf(event).primaryKeys(),
    );

    if ([...inJournal].some((hash) => !inDatabase.has(hash))) {
      const missing = (await readJournal(event)).filter(({ hash }) => !inDatabase.has(hash));
      await database.entries.bulkPut(missing);
      restored += missing.length;
    }
    const found = await database.entries.bulkGet([...inDatabase].filter((hash) => !inJournal.has(hash)));
    const unjournalled = found.flatMap((entry) => entry ?? []);
    const sound = unjournalled.filter((entry) => checkEntry(entry).problem === undefined);
    if (sound.length > 0) await ask('journal.append', { event, entries: JSON.stringify(sound) });
    rejournalled += sound.length;
    untrusted += unjournalled.length - sound.length;
  }

  const entries = (count: number): string => counted(count, 'entry', 'entries');
  return [
    restored > 0 && `Restored ${entries(restored)} to the database from the journal.`,
    rejournalled > 0 && `Restored ${entries(rejournalled)} to the journal from the database.`,
    untrusted > 0 && `The database holds ${entries(untrusted)} altered after saving, with no copy in the journal.`,
  ].filter((line) => line !== false);
}
