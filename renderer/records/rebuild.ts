import { ask } from '../bridge';
import { idle } from '../idle';
import { database } from './database';
import { readJournal, reconcile } from './reconcile';
import { inTurn } from './store';

/** IndexedDB's files keep deleted rows for an unknown time. Starting it afresh is the only sure way to be rid of them. */

const BATCH = 500;

/** Events that are not yet back in the database, and are read from the journal meanwhile. */
const unfilled = new Set<string>();

export const isUnfilled = (event: string): boolean => unfilled.has(event);

/** It must have its turn. A kill halfway loses nothing, since each start fills the database from the journal. */
export async function rebuildWithout(deleted: string): Promise<void> {
  const isKept = ({ event }: { readonly event: string }): boolean => event !== deleted;
  const { events } = await ask('journal.inventory');
  const stored = (await database.eventIds()).filter((id) => id !== deleted);
  const counts = await Promise.all(stored.map((id) => database.entriesOf(id).count()));
  // What only the database holds must not be wiped.
  if (stored.some((id, index) => (counts[index] ?? 0) > (events[id]?.length ?? 0))) {
    await database.deleteEvent(deleted);
    await reconcile(await ask('journal.inventory'));
  }
  const [drafts, desks, ...listing] = await Promise.all([
    database.drafts.filter(isKept).toArray(),
    database.desks.filter(isKept).toArray(),
    // Enough for each event to be listed.
    ...stored.flatMap((id) => [database.entriesIn(id, ['settings']), database.entriesOf(id).limit(1).toArray()]),
  ]);
  for (const id of Object.keys(events)) unfilled.add(id);
  database.close();
  await ask('database.wipe').finally(() => database.open());
  await Promise.all([
    database.drafts.bulkPut(drafts),
    database.desks.bulkPut(desks),
    database.entries.bulkPut(listing.flat()),
  ]);
  unfilled.delete(deleted);
  refill(++rebuilds).catch(() => {});
}

let rebuilds = 0;

/** A batch at a time, between saves. A later rebuild takes over. */
async function refill(rebuild: number): Promise<void> {
  for (const event of unfilled) {
    await idle();
    const entries = await readJournal(event);
    for (let start = 0; start < entries.length; start += BATCH) {
      await inTurn(async () => rebuild === rebuilds && database.entries.bulkPut(entries.slice(start, start + BATCH)));
      if (rebuild !== rebuilds) return;
    }
    unfilled.delete(event);
  }
}
