import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { parseJson } from '../../engine/floor/parsed';
import { type InTurn, takeTurns } from '../../engine/floor/turns';
import { writeWhole } from '../write-whole';
import type { CopiedDrafts } from './channels';

const FORMAT = 'floorjudge-open-call';
const VERSION = 1;

/** Only what files a draft. The rest is the renderer's, and is checked when it becomes an entry. */
export const filedDraft = z.looseObject({ id: z.string(), event: z.uuid() });
type FiledDraft = z.infer<typeof filedDraft>;

const current = z.object({ format: z.literal(FORMAT), version: z.literal(VERSION), draft: filedDraft });
const newer = z.object({ format: z.literal(FORMAT), version: z.number().gt(VERSION) });

interface Copy {
  readonly path: string;
  /** Undefined in a file that is damaged or newer, or whose writing was cut short. */
  readonly draft: FiledDraft | undefined;
  readonly isNewer: boolean;
}

/** A file for each open call, since Chromium may delete an IndexedDB without asking. */
export class DraftCopies {
  private readonly queue: InTurn = takeTurns();

  constructor(private readonly folder: string) {}

  /** An imported call's id is any text, so it cannot be the file's name. */
  private path(id: string): string {
    return join(this.folder, `${createHash('sha256').update(id).digest('hex')}.json`);
  }

  private async copies(): Promise<Copy[]> {
    const names = await readdir(this.folder).catch(() => []);
    return Promise.all(
      names.map(async (name) => {
        const path = join(this.folder, name);
        const json = name.endsWith('.json') ? parseJson(await readFile(path, 'utf8').catch(() => '')) : undefined;
        return { path, draft: current.safeParse(json).data?.draft, isNewer: newer.safeParse(json).success };
      }),
    );
  }

  read(): Promise<CopiedDrafts> {
    return this.queue(async () => {
      const copies = await this.copies();
      const drafts = JSON.stringify(copies.flatMap(({ draft }) => draft ?? []));
      return { drafts, isNewer: copies.some(({ isNewer }) => isNewer) };
    });
  }

  put(draft: FiledDraft): Promise<void> {
    return this.queue(async () => {
      await mkdir(this.folder, { recursive: true });
      await writeWhole(this.path(draft.id), JSON.stringify({ format: FORMAT, version: VERSION, draft }));
    });
  }

  discard(id: string): Promise<void> {
    return this.queue(() => rm(this.path(id), { force: true }));
  }

  /** A damaged file goes too, as it may hold the event's names. */
  forget(event: string): Promise<void> {
    return this.queue(async () => {
      for (const { path, draft, isNewer } of await this.copies()) {
        if (draft ? draft.event === event : !isNewer) await rm(path, { force: true });
      }
    });
  }
}
