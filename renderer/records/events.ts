import { addEntries, type Book, emptyBook } from '../../engine/floor/book';
import type { Settings } from '../../engine/floor/entry';
import { ask } from '../bridge';
import { database } from './database';
import { readJournal, rebuildDatabase, refuseNewer } from './reconcile';
import { changeDesk } from './save';
import { getRecords, inTurn, setRecords } from './store';

export interface EventSummary {
  readonly id: string;
  readonly settings: Settings | undefined;
}

/** Every event on this laptop, the one opened last first. */
export async function listEvents(): Promise<EventSummary[]> {
  const turns = new Map((await database.desks.toArray()).map(({ event, turn }) => [event, turn]));
  const drafted = (await database.drafts.toArray()).map(({ event }) => event);
  const ids = [...new Set([...(await database.eventIds()), ...drafted])].sort(
    (a, b) => (turns.get(b) ?? 0) - (turns.get(a) ?? 0),
  );
  return Promise.all(
    ids.map(async (id) => {
      const entries = await database.entries.where({ event: id, thread: 'settings' }).toArray();
      return { id, settings: addEntries(emptyBook(id), entries).event.settings };
    }),
  );
}

export async function loadBook(event: string): Promise<Book> {
  const entries = await database
    .entriesOf(event)
    .toArray()
    .catch(() => readJournal(event));
  return addEntries(emptyBook(event), refuseNewer(entries));
}

/** Puts a book on screen, with its drafts and its desk. */
export async function show(book: Book): Promise<void> {
  const desks = await database.desks.toArray().catch(() => []);
  const stored = await database.drafts
    .where({ event: book.id })
    .toArray()
    .catch(() => []);
  // A crash just after a save can leave its draft behind.
  const drafts = stored.filter(({ id, purpose }) => purpose !== 'rule' || !book.calls.has(id));
  setRecords({
    book,
    drafts,
    desk: desks.find(({ event }) => event === book.id) ?? { event: book.id, mergedAt: {}, turn: 0 },
  });
  await changeDesk({ turn: Math.max(0, ...desks.map(({ turn }) => turn)) + 1 });
}

export function openEvent(event: string): Promise<void> {
  return inTurn(async () => show(await loadBook(event)));
}

/** An event needs no set-up: it exists from its first entry. */
export const openNewEvent = (): Promise<void> => openEvent(crypto.randomUUID());

/** The real event that was open last, or a new one. */
export async function openLatestEvent(): Promise<void> {
  const latest = (await listEvents()).find(({ settings }) => !settings?.practice);
  await (latest ? openEvent(latest.id) : openNewEvent());
}

export async function deleteOpenEvent(): Promise<void> {
  await inTurn(async () => {
    const event = getRecords().book.id;
    await ask('journal.delete', { event });
    // It is gone from here on, whatever becomes of the database.
    setRecords({ book: emptyBook(crypto.randomUUID()), drafts: [] });
    await database.deleteEvent(event);
    await rebuildDatabase();
  });
  await openLatestEvent();
}
