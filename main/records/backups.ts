import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { EVENT_FILE_EXTENSION } from '../../engine/core/extensions';
import { makeEventFile } from '../../engine/floor/event-file';
import { parseJson } from '../../engine/floor/parsed';
import { localTime, MINUTE, type Time } from '../../engine/floor/time';
import type { BackupStatus } from './channels';
import { explainDisk } from './disk';
import type { Journal } from './journal';

const KEPT = 5;
const DELAY = 2 * MINUTE;
const settings = z.object({ folder: z.string() });

/** Writes each changed event as an ordinary event file, so that restoring one is importing it. */
export class Backups {
  private readonly changed = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private last: Omit<BackupStatus, 'folder'> = {};

  constructor(
    private readonly journal: Journal,
    private readonly settingsFile: string,
  ) {}

  async status(): Promise<BackupStatus> {
    const stored = settings.safeParse(parseJson(await readFile(this.settingsFile, 'utf8').catch(() => '')));
    return { folder: stored.data?.folder ?? null, ...this.last };
  }

  async setFolder(folder: string | null): Promise<void> {
    await writeFileAtomic(this.settingsFile, JSON.stringify({ folder })).catch(explainDisk);
    this.last = {};
  }

  noteChange(event: string): void {
    this.changed.add(event);
    this.timer ??= setTimeout(() => this.flush(), DELAY).unref();
  }

  /** Never rejects: a failure shows in `status`, and the event waits for the next try. */
  async flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { folder } = await this.status();
    if (folder === null) return;
    for (const event of [...this.changed]) {
      this.changed.delete(event);
      try {
        this.last = { lastAt: await this.write(folder, event).catch(explainDisk) };
      } catch (error) {
        this.last = { lastAt: this.last.lastAt, problem: (error as Error).message };
        this.noteChange(event);
      }
    }
  }

  private async shelf(folder: string, event: string): Promise<string> {
    return join(folder, `Floorjudge ${event.slice(0, 8)} from ${(await this.journal.device()).slice(0, 4)}`);
  }

  private async write(folder: string, event: string): Promise<Time> {
    // With the stick unplugged, making its folder again would put the backup on the laptop's own disk.
    await stat(folder);
    const shelf = await this.shelf(folder, event);
    await mkdir(shelf, { recursive: true });
    const exportedAt = localTime(new Date());
    const text = makeEventFile({
      event,
      device: await this.journal.device(),
      exportedAt,
      entries: JSON.parse(await this.journal.read(event)),
    });

    // Numbered, not dated, so that a clock set back cannot make the newest look the oldest.
    const earlier = (await readdir(shelf)).filter((name) => /^\d{6}\.\w+$/.test(name)).sort();
    const number = Number.parseInt(earlier.at(-1) ?? '0', 10) + 1;
    await writeFileAtomic(join(shelf, `${String(number).padStart(6, '0')}.${EVENT_FILE_EXTENSION}`), text);
    for (const name of earlier.slice(0, 1 - KEPT)) await rm(join(shelf, name));
    return exportedAt;
  }

  async forget(event: string): Promise<void> {
    this.changed.delete(event);
    const { folder } = await this.status();
    if (folder !== null) await rm(await this.shelf(folder, event), { recursive: true, force: true });
  }
}
