import { type BookEntry, ofType } from '../../engine/floor/entry';
import { HallRefusal, REFUSED_ENTRY } from '../../engine/floor/hall/limits';
import { readEntry } from '../../engine/floor/reading';
import { makeThread } from '../../engine/floor/thread';
import { takeTurns } from '../../engine/floor/turns';
import { database } from '../records/database';
import { getRecords, setRecords } from '../records/store';
import { post } from './host';

/** On a phone, the database's entries are those that the host has yet to take. Nothing else of the event is stored. */

const inTurn = takeTurns();
const unsent = (): NonNullable<ReturnType<typeof getRecords>['unsent']> => getRecords().unsent ?? [];

/** New players first, and each entry after those that it follows. */
export async function readOutbox(): Promise<BookEntry[]> {
  const { entries } = makeThread((await database.entries.toArray()).map(readEntry));
  const listings = entries.filter(ofType('players-listed'));
  const ordered = [...new Set([...listings, ...entries])];
  setRecords({ unsent: ordered.map((entry) => ({ entry })) });
  return ordered;
}

/** Resolves once they are stored on this phone. */
export async function keepInOutbox(_event: string, entries: readonly BookEntry[]): Promise<void> {
  await database.entries.bulkPut(entries.map(({ written }) => written));
  setRecords({ unsent: [...unsent(), ...entries.map((entry) => ({ entry }))] });
  void sendOutbox();
}

export async function discardUnsent({ hash }: BookEntry): Promise<void> {
  await database.entries.delete(hash);
  setRecords({ unsent: unsent().filter(({ entry }) => entry.hash !== hash) });
}

/** An entry leaves only once the host says that it has it. One that it refuses stays, with the reason. */
export function sendOutbox(triesRefused = false): Promise<void> {
  return inTurn(async () => {
    for (const { entry } of unsent().filter(({ refusal }) => triesRefused || !refusal)) {
      try {
        await post('entry', { entry: entry.written });
        await discardUnsent(entry);
      } catch (error) {
        if (!(error instanceof HallRefusal) || ![REFUSED_ENTRY, 413].includes(error.status)) return;
        setRecords({ unsent: unsent().map((one) => (one.entry === entry ? { entry, refusal: error.message } : one)) });
      }
    }
  });
}
