import { type Book, readBook } from '../../engine/floor/book';
import { EVENT_THREADS, SHORT_THREADS } from '../../engine/floor/event';
import { counted } from '../../engine/floor/words';
import type { Inventory } from '../../main/records/channels';
import { ask } from '../bridge';
import { idle } from '../idle';
import { messageOf, toast } from '../ui';
import { database, isDatabaseNewer } from './database';
import { reconcileDrafts } from './draft-stores';
import { followRecord } from './drafts';
import { listEvents, loadBook, show, storedBook, storedEvents } from './events';
import { makeUpBackups, reportCutMerges, reportReload, watchClock } from './mishaps';
import { NEWER, reconcile } from './reconcile';
import { getRecords, inTurn, onNewBook, setRecords } from './store';

/** A database that will not open is started afresh only where the journal can fill it again. */
async function openDatabase({ events }: Inventory): Promise<void> {
  try {
    await database.open();
  } catch (error) {
    if (Object.keys(events).length === 0) throw error;
    await database.delete({ disableAutoOpen: false });
    await database.open();
  }
}

async function recover(inventory: Inventory, read: Book | undefined): Promise<string[]> {
  const damage =
    inventory.damaged > 0 ? [`Set aside ${counted(inventory.damaged, 'damaged line')} of the journal.`] : [];
  try {
    await openDatabase(inventory);
  } catch {
    return [
      ...damage,
      'The database will not open, so the rulings come from the journal. Is the disk full or read-only?',
    ];
  }
  try {
    return [...damage, ...(await reconcile(inventory, read)), ...(await reconcileDrafts(inventory.deleted))];
  } catch (error) {
    if (messageOf(error) === NEWER) throw error;
    return [...damage, `The database and the journal could not be brought level. ${messageOf(error)}`];
  }
}

async function storedPart(event: string, threads: Iterable<string>): Promise<Book> {
  return readBook(event, await database.entriesIn(event, threads));
}

/** Shows enough of the event that was open last for the first frame. False where there is no such event. */
async function showSetUp(): Promise<boolean> {
  const [latest] = await storedEvents();
  if (!latest?.settings) return false;
  await show(await storedPart(latest.id, SHORT_THREADS));
  return true;
}

/** Adds the players and pairings, which are read while the first frame is drawn. */
async function showPlayers(): Promise<void> {
  setRecords({ book: await storedPart(getRecords().book.id, EVENT_THREADS) });
}

async function showWhole(isShown: boolean): Promise<void> {
  // Read while the main process checks the journal, and used unless recovery then changes something.
  const reading = isShown ? storedBook(getRecords().book.id).catch(() => undefined) : undefined;
  // A typed player's id needs this, and cannot wait for the journal.
  setRecords({ device: await ask('journal.device') });
  const [inventory, read] = await Promise.all([ask('journal.inventory'), reading]);
  if (inventory.isNewer) throw new Error(NEWER);
  const notes = await recover(inventory, read);
  if (notes.length > 0) toast(notes.join(' '), 'warning');
  if (read && notes.length === 0 && !inventory.deleted.includes(read.id)) return show(read);

  const [latest] = await listEvents();
  await show(await loadBook(latest?.id ?? crypto.randomUUID()));
}

/** Resolves once a call can be taken. The rulings may still be on their way, and every save waits for them. */
export async function startRecords(): Promise<void> {
  watchClock();
  onNewBook(followRecord);
  if (await isDatabaseNewer().catch(() => false)) return setRecords({ locked: NEWER, isOpening: false });
  await reportCutMerges();
  const isShown = await showSetUp().catch(() => false);
  const whole = inTurn(async () => {
    // Reading the calls at once would hold up the first frame.
    if (isShown) await Promise.allSettled([showPlayers(), idle()]);
    await showWhole(isShown).then(reportReload, (error) => setRecords({ locked: messageOf(error) }));
    setRecords({ isOpening: false });
    void makeUpBackups();
  });
  if (!isShown) await whole;
}
