import type { Draft } from '../../engine/floor/draft';
import { takeTurns } from '../../engine/floor/turns';
import { counted } from '../../engine/floor/words';
import { ask } from '../bridge';
import { toast } from '../ui';
import { database } from './database';
import { NEWER } from './reconcile';
import { getRecords, setRecords } from './store';

/** An open call is in the database, and has a copy in a file in case the database is lost. */

/** Copying at each edit would compete with the engine for the main process. */
const COPY_DELAY = 1000;

const queue = takeTurns();
/** A draft's id to its latest state that is not yet on disk, or to null where it is to go. */
const unstored = new Map<string, Draft | null>();
const uncopied = new Set<string>();
let hasWarned = false;

/** A copy that fails is made again at the next change or start. */
const copy = (draft: Draft): Promise<void> => ask('drafts.put', { draft: JSON.stringify(draft) }).catch(() => {});

async function copyChanged(): Promise<void> {
  const ids = [...uncopied];
  uncopied.clear();
  for (const draft of await database.drafts.bulkGet(ids).catch(() => [])) if (draft) await copy(draft);
}

async function keep(draft: Draft): Promise<void> {
  await database.drafts.put(draft);
  if (uncopied.size === 0) setTimeout(() => queue(copyChanged), COPY_DELAY);
  uncopied.add(draft.id);
}

/** The copy goes first, so that a crash halfway cannot bring a discarded call back as one that was lost. */
async function discard(id: string): Promise<void> {
  await ask('drafts.discard', { id }).finally(() => database.drafts.delete(id));
}

async function flush(): Promise<void> {
  for (const [id, draft] of unstored) {
    if (getRecords().locked) return;
    unstored.delete(id);
    try {
      await (draft ? keep(draft) : discard(id));
      hasWarned = false;
    } catch {
      if (!hasWarned) toast('Open calls cannot be written to disk. They stay here until the app closes.', 'warning');
      hasWarned = true;
    }
  }
}

/** Writes only the latest state whenever the disk is free, so that typing never queues up writes. */
export function storeDraft(id: string, draft: Draft | null): void {
  unstored.set(id, draft);
  void queue(flush);
}

async function readCopies(): Promise<Draft[]> {
  const { drafts, isNewer } = await ask('drafts.read');
  if (isNewer) throw new Error(NEWER);
  return JSON.parse(drafts);
}

/** From their copies, where the database will not be read. */
export function loadDrafts(event: string): Promise<Draft[]> {
  return database.drafts
    .where({ event })
    .toArray()
    .catch(async () => (await readCopies()).filter((draft) => draft.event === event));
}

/** Brings the copies level with the database, gives it the open calls that it has lost, and says how many. */
export function reconcileDrafts(deletedEvents: readonly string[]): Promise<string[]> {
  return queue(async () => {
    const [stored, copies] = await Promise.all([database.drafts.toArray(), readCopies()]);
    await Promise.all(stored.map(copy));
    for (const { id, event } of copies) if (deletedEvents.includes(event)) storeDraft(id, null);

    const { book, drafts } = getRecords();
    const known = new Set([...unstored.keys(), ...[...stored, ...drafts].map(({ id }) => id)]);
    const lost = copies.filter(({ id }) => !known.has(id));
    if (lost.length === 0) return [];
    setRecords({ drafts: [...drafts, ...lost.filter(({ event }) => event === book.id)] });
    await database.drafts.bulkPut(lost);
    return [`Restored ${counted(lost.length, 'open call')} to the database.`];
  });
}
