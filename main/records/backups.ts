import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { EVENT_FILE_EXTENSION } from '../../engine/core/extensions';
import { parseJson } from '../../engine/floor/parsed';
import { localTime, MINUTE } from '../../engine/floor/time';
import { type InTurn, takeTurns } from '../../engine/floor/turns';
import { writeWhole } from '../write-whole';
import type { BackupJob } from './backup-file';
import type { BackupStatus } from './channels';
import { explainDisk } from './disk';
import type { Journal } from './journal';

const KEPT = 5;
const DELAY = 2 * MINUTE;

const ledger = z.object({
  folder: z.string().nullable(),
  /** For each event, the journal's size at its last backup, and the files that this laptop wrote, oldest first. */
  events: z.record(z.string(), z.object({ size: z.number(), files: z.array(z.string()) })).default({}),
  lastAt: z.string().optional(),
});
type Ledger = z.infer<typeof ledger>;

/** Writes each changed event as an ordinary event file, so that restoring one is importing it. */
export class Backups {
  private readonly queue: InTurn = takeTurns();
  private timer: NodeJS.Timeout | undefined;
  private problem: string | undefined;

  constructor(
    private readonly journal: Journal,
    private readonly ledgerFile: string,
    private readonly write: (job: BackupJob) => Promise<void>,
  ) {}

  async status(): Promise<BackupStatus> {
    const { folder, lastAt } = await this.ledger();
    return { folder, lastAt, problem: this.problem };
  }

  setFolder(folder: string | null): Promise<void> {
    return this.queue(async () => {
      const before = await this.ledger();
      if (folder !== before.folder) await this.keep({ folder, events: {} }).catch(explainDisk);
      this.problem = undefined;
    });
  }

  schedule(): void {
    this.timer ??= setTimeout(() => this.flush(), DELAY).unref();
  }

  /** Backs up each event whose journal has changed, however long ago. Never rejects: a failure shows in `status`. */
  flush(inAnyCase?: string): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.queue(async () => {
      this.problem = undefined;
      const { folder, events } = await this.ledger();
      if (folder === null) return;
      for (const { event, file, size } of await this.journal.files().catch(() => [])) {
        if (size === events[event]?.size && event !== inAnyCase) continue;
        try {
          await this.backUp(folder, event, file, size).catch(explainDisk);
        } catch (error) {
          this.problem = (error as Error).message;
          this.schedule();
        }
      }
    });
  }

  forget(event: string): Promise<void> {
    return this.queue(async () => {
      const { folder, events, ...rest } = await this.ledger();
      if (folder === null) return;
      await rm(await this.shelf(folder, event), { recursive: true, force: true });
      const { [event]: _, ...others } = events;
      await this.keep({ ...rest, folder, events: others });
    });
  }

  private async ledger(): Promise<Ledger> {
    const stored = parseJson(await readFile(this.ledgerFile, 'utf8').catch(() => ''));
    return ledger.safeParse(stored).data ?? { folder: null, events: {} };
  }

  private keep(changed: Ledger): Promise<void> {
    return writeWhole(this.ledgerFile, JSON.stringify(changed));
  }

  private async shelf(folder: string, event: string): Promise<string> {
    return join(folder, `Floorjudge ${event.slice(0, 8)} from ${(await this.journal.device()).slice(0, 4)}`);
  }

  private async backUp(folder: string, event: string, journal: string, size: number): Promise<void> {
    // With the stick unplugged, making its folder again would put the backup on the laptop's own disk.
    await stat(folder);
    const shelf = await this.shelf(folder, event);
    await mkdir(shelf, { recursive: true });
    const present = await readdir(shelf);
    // Numbered, not dated, so that a clock set back cannot make the newest look the oldest.
    const number = Math.max(0, ...present.map((name) => Number(/^(\d{6})\.\w+$/.exec(name)?.[1] ?? 0))) + 1;
    const file = join(shelf, `${String(number).padStart(6, '0')}.${EVENT_FILE_EXTENSION}`);
    const exportedAt = localTime(new Date());
    await this.write({ event, device: await this.journal.device(), exportedAt, journal, file });

    // Only what this laptop is known to have written is ever removed.
    const before = await this.ledger();
    const earlier = (before.events[event]?.files ?? []).filter((one) => dirname(one) === shelf && one !== file);
    for (const old of earlier.slice(0, 1 - KEPT)) await rm(old, { force: true });
    const files = [...earlier.slice(1 - KEPT), file];
    await this.keep({ ...before, lastAt: exportedAt, events: { ...before.events, [event]: { size, files } } }).catch(
      () => {},
    );
  }
}
