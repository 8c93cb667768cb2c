import type { Book } from '../../engine/floor/book';
import { counted } from '../../engine/floor/words';
import type { Inventory } from '../../main/records/channels';
import { ask } from '../bridge';
import { messageOf, toast } from '../ui';
import { database, isDatabaseNewer } from './database';
import { listEvents, loadBook, openEvent, openNewEvent, show } from './events';
import { reportReload, watchClock } from './mishaps';
import { NEWER, reconcile } from './reconcile';
import { setRecords } from './store';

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

async function recover(inventory: Inventory): Promise<string[]> {
  const damage =
    inventory.damaged > 0 ? [`Set aside ${counted(inventory.damaged, 'damaged line')} of the journal.`] : [];
  try {
    await openDatabase(inventory);
    return [...damage, ...(await reconcile(inventory))];
  } catch (error) {
    if (messageOf(error) === NEWER) throw error;
    return [...damage, `The database and the journal could not be brought level. ${messageOf(error)}`];
  }
}

async function latestBook(): Promise<Book | undefined> {
  const [latest] = await listEvents();
  return latest && loadBook(latest.id);
}

async function openRecords(): Promise<void> {
  if (await isDatabaseNewer().catch(() => false)) throw new Error(NEWER);
  // Read while the main process checks the journal, and used unless recovery then changes something.
  const [inventory, early] = await Promise.all([ask('journal.inventory'), latestBook().catch(() => undefined)]);
  if (inventory.isNewer) throw new Error(NEWER);
  setRecords({ device: inventory.device });
  const notes = await recover(inventory);
  if (notes.length > 0) toast(notes.join(' '), 'warning');
  if (early && notes.length === 0 && !inventory.deleted.includes(early.id)) return show(early);

  const [latest] = await listEvents().then(
    (events) => events.map(({ id }) => id),
    () => Object.keys(inventory.events),
  );
  await (latest ? openEvent(latest) : openNewEvent());
}

/** Runs before the first screen is drawn. */
export async function startRecords(): Promise<void> {
  await openRecords().then(reportReload, (error) => setRecords({ locked: messageOf(error) }));
  watchClock();
}
