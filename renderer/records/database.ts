import Dexie, { type Collection, type Table } from 'dexie';
import type { Draft } from '../../engine/floor/draft';
import type { WrittenEntry } from '../../engine/floor/entry';
import type { Time } from '../../engine/floor/time';

const VERSION = 1;

/** What this laptop alone knows about an event. None of it is part of the record. */
export interface Desk {
  readonly event: string;
  /** The id of the judge who is at the laptop. */
  readonly judge?: string;
  /** Device id to when a file that held its entries was last merged here. */
  readonly mergedAt: Readonly<Record<string, Time>>;
  /** The name of a file whose merge has begun and not finished. */
  readonly merging?: string;
  /** The event with the highest number is the one that opens at start. */
  readonly turn: number;
}

class Database extends Dexie {
  declare readonly entries: Table<WrittenEntry, string>;
  declare readonly drafts: Table<Draft, string>;
  declare readonly desks: Table<Desk, string>;

  constructor() {
    super('floorjudge', { chromeTransactionDurability: 'strict', cache: 'disabled' });
    this.version(VERSION).stores({ entries: 'hash, [event+thread]', drafts: 'id, event', desks: 'event' });
  }

  entriesOf(event: string): Collection<WrittenEntry, string> {
    return this.entries.where('[event+thread]').between([event, Dexie.minKey], [event, Dexie.maxKey]);
  }

  async entriesIn(event: string, threads: Iterable<string>): Promise<WrittenEntry[]> {
    return (await Promise.all(Array.from(threads, (thread) => this.entries.where({ event, thread }).toArray()))).flat();
  }

  /** Steps from each event's first key to the next event's, without reading the entries between. */
  async eventIds(after = ''): Promise<string[]> {
    const next = await this.entries.where('[event+thread]').above([after, Dexie.maxKey]).first();
    return next ? [next.event, ...(await this.eventIds(next.event))] : [];
  }

  async deleteEvent(event: string): Promise<void> {
    await this.transaction('rw', this.tables, async () => {
      await this.entries.bulkDelete(await this.entriesOf(event).primaryKeys());
      await this.drafts.where({ event }).delete();
      await this.desks.delete(event);
    });
  }
}

export const database: Database = new Database();

/** Asked before opening, since Dexie would open a later version and mend it to fit this one. */
export async function isDatabaseNewer(): Promise<boolean> {
  // Dexie multiplies its version by ten.
  return (await indexedDB.databases()).some(
    ({ name, version = 0 }) => name === database.name && version >= (VERSION + 1) * 10,
  );
}
