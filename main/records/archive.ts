import { join } from 'node:path';
import { z } from 'zod';
import { orThrow, parseJson } from '../../engine/floor/parsed';
import { checkEntry } from '../../engine/floor/seal';
import { needLock } from '../instance';
import { writeInThread } from './backup-thread';
import { Backups } from './backups';
import { explainDisk } from './disk';
import { Journal } from './journal';

/** A laptop's journal, with the backups that follow it. */
export class Archive {
  readonly journal: Journal;
  readonly backups: Backups;

  constructor(dataDir: string) {
    this.journal = new Journal(join(dataDir, 'journal'));
    this.backups = new Backups(this.journal, join(dataDir, 'backups.json'), writeInThread);
  }

  /** The one way in for an entry, from a save, a file or the network. It takes all of them, or none. */
  async append(event: string, json: string): Promise<void> {
    const entries = z.array(z.unknown()).parse(parseJson(json)).map(checkEntry).map(orThrow);
    if (entries.some((entry) => entry.event !== event)) throw new Error('An entry belongs to another event.');
    needLock();
    await this.journal.append(event, entries).catch(explainDisk);
    this.backups.schedule();
  }
}
