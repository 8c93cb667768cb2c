import { randomUUID } from 'node:crypto';
import { copyFile, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { WrittenEntry } from '../../engine/floor/entry';
import { type InTurn, takeTurns } from '../../engine/floor/turns';
import { writeWhole } from '../write-whole';
import type { Inventory } from './channels';
import { appendJournal, HEADER, makeLine, readJournal } from './journal-file';

const isId = (text: string): boolean => z.uuid().safeParse(text).success;

/** A second copy of every entry, in plain files, since Chromium may delete an IndexedDB without asking. */
export class Journal {
  private readonly queue: InTurn = takeTurns();
  private id: Promise<string> | undefined;

  constructor(private readonly folder: string) {}

  private path(event: string, kind: 'journal' | 'damaged' | 'deleted'): string {
    return join(this.folder, `${event}.${kind}`);
  }

  /** One operation at a time, so that lines never interleave. */
  private inTurn<T>(operation: () => Promise<T>): Promise<T> {
    return this.queue(() => mkdir(this.folder, { recursive: true }).then(operation));
  }

  device(): Promise<string> {
    this.id ??= this.identify();
    return this.id;
  }

  /** A copied data folder is another laptop. One that cannot store its id still opens, to be read and exported. */
  private async identify(): Promise<string> {
    const [file, home] = [join(this.folder, 'device'), join(this.folder, 'device-home')];
    const [stored = '', madeAt = ''] = await Promise.all(
      [file, home].map((path) => readFile(path, 'utf8').catch(() => '')),
    );
    // No copy of a folder has its number on the disk.
    const here = await this.inTurn(async () => `${(await stat(this.folder, { bigint: true })).ino}`).catch(
      () => madeAt,
    );
    const device = isId(stored) && [here, ''].includes(madeAt) ? stored : randomUUID();
    if (device !== stored || here !== madeAt)
      await this.inTurn(() => writeWhole(file, device).then(() => writeWhole(home, here))).catch(() => {});
    return device;
  }

  /** Each event's journal, whose size shows whether it has changed. */
  files(): Promise<{ event: string; file: string; size: number }[]> {
    return this.inTurn(async () => {
      const events = (await readdir(this.folder))
        .flatMap((name) => /^(.*)\.journal$/.exec(name)?.[1] ?? [])
        .filter(isId);
      const sized = async (event: string, file: string) => ({ event, file, size: (await stat(file)).size });
      return Promise.all(events.map((event) => sized(event, this.path(event, 'journal'))));
    });
  }

  /** Keeps the damaged file beside the journal, and goes on from its sound lines. */
  private async mend(event: string, entries: ReadonlyMap<string, Buffer>): Promise<void> {
    await copyFile(this.path(event, 'journal'), this.path(event, 'damaged'));
    const lines = [...entries].map(([hash, json]) => makeLine(hash, json.toString()));
    await writeWhole(this.path(event, 'journal'), HEADER + lines.join(''));
  }

  private async purge(event: string): Promise<void> {
    await rm(this.path(event, 'journal'), { force: true });
    await rm(this.path(event, 'damaged'), { force: true });
  }

  inventory(): Promise<Inventory> {
    return this.inTurn(async () => {
      const names = await readdir(this.folder);
      const idsOf = (kind: string): string[] =>
        names
          .filter((name) => name.endsWith(kind))
          .map((name) => name.slice(0, -kind.length))
          .filter(isId);
      const deleted = idsOf('.deleted');
      const live = idsOf('.journal').filter((event) => !deleted.includes(event));
      const files = await Promise.all(
        live.map(async (event) => {
          const file = this.path(event, 'journal');
          return { event, writtenAt: (await stat(file)).mtimeMs, ...(await readJournal(file)) };
        }),
      );
      files.sort((a, b) => b.writtenAt - a.writtenAt);
      if (files.some(({ isNewer }) => isNewer)) return { events: {}, deleted: [], damaged: 0, isNewer: true };

      // Tidying can wait for a later start if the disk will not have it.
      await Promise.allSettled([
        ...deleted.map((event) => this.purge(event)),
        ...files.filter(({ damaged }) => damaged > 0).map(({ event, entries }) => this.mend(event, entries)),
      ]);
      return {
        events: Object.fromEntries(files.map(({ event, entries }) => [event, [...entries.keys()]])),
        deleted,
        damaged: files.reduce((total, { damaged }) => total + damaged, 0),
        isNewer: false,
      };
    });
  }

  async has(event: string): Promise<boolean> {
    return (await this.files()).some((file) => file.event === event);
  }

  /** A JSON list of the entries. Each was checked when it was appended, and its line's checksum vouches for it since. */
  read(event: string): Promise<string> {
    return this.inTurn(async () => {
      const { entries } = await readJournal(this.path(event, 'journal'));
      return `[${[...entries.values()].join()}]`;
    });
  }

  /** Writing to a deleted event brings it back: the judge has imported its file again. */
  append(event: string, entries: readonly WrittenEntry[]): Promise<void> {
    return this.inTurn(async () => {
      await rm(this.path(event, 'deleted'), { force: true });
      await appendJournal(this.path(event, 'journal'), entries);
    });
  }

  /** The tombstone goes first, so that a crash halfway cannot let the database restore the event. */
  delete(event: string): Promise<void> {
    return this.inTurn(async () => {
      await writeWhole(this.path(event, 'deleted'), '');
      await this.purge(event);
    });
  }
}
