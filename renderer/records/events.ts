import { type Book, emptyBook, readBook } from '../../engine/floor/book';
import type { Settings, WrittenEntry } from '../../engine/floor/entry';
import { ask } from '../bridge';
import { database } from './database';
import { loadDrafts } from './draft-stores';
import { discardDraft } from './drafts';
import { isUnfilled, rebuildWithout } from './rebuild';
import { readJournal } from './reconcile';
import { changeDesk } from './save';
import { getRecords, inTurn, type Records, setRecords } from './store';

export interface EventSummary {
  readonly id: string;
  readonly settings: Settings | undefined;
}

const summary = (id: string, entries: WrittenEntry[]): EventSummary => ({
  id,
  settings: readBook(id, entries).event.settings,
});

/** Every event in the database, the one opened last first. */
export async function storedEvents(): Promise<EventSummary[]> {
  const [desks, drafts, stored] = await Promise.all([
    database.desks.toArray(),
    database.drafts.toArray(),
    database.eventIds(),
  ]);
  const turns = new Map(desks.map(({ event, turn }) => [event, turn]));
  const ids = [...new Set([...stored, ...drafts.map(({ event }) => event)])].sort(
    (a, b) => (turns.get(b) ?? 0) - (turns.get(a) ?? 0),
  );
  return Promise.all(ids.map(async (id) => summary(id, await database.entriesIn(id, ['settings']))));
}

/** From the journal, where the database will not be read. */
export function listEvents(): Promise<EventSummary[]> {
  return storedEvents().catch(async () => {
    const { events } = await ask('journal.inventory');
    return Promise.all(Object.keys(events).map(async (id) => summary(id, await readJournal(id))));
  });
}

export async function storedBook(event: string): Promise<Book> {
  return readBook(event, await database.entriesOf(event).toArray());
}

/** From the journal, where the database will not be read. */
export function loadBook(event: string): Promise<Book> {
  const journalled = async (): Promise<Book> => readBook(event, await readJournal(event));
  return isUnfilled(event) ? journalled() : storedBook(event).catch(journalled);
}

async function storedWork(event: string): Promise<Pick<Records, 'desk' | 'drafts'>> {
  const [desks, drafts] = await Promise.all([database.desks.toArray().catch(() => []), loadDrafts(event)]);
  const turn = Math.max(0, ...desks.map((desk) => desk.turn)) + 1;
  return { desk: { event, mergedAt: {}, ...desks.find((desk) => desk.event === event), turn }, drafts };
}

/** Puts a book on screen, with its drafts and its desk. */
export async function show(book: Book): Promise<void> {
  // Work on the open event may be newer than its copy in the database.
  const { desk, drafts } = getRecords().book.id === book.id ? getRecords() : await storedWork(book.id);
  setRecords({ book, desk, drafts });
  // A crash just after a save can leave its draft behind.
  for (const { id, purpose } of drafts) if (purpose === 'rule' && book.calls.has(id)) discardDraft(id);
  void changeDesk(desk);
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
    await rebuildWithout(event);
  });
  await openLatestEvent();
}
