import { readFile, rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { writeWhole } from '../write-whole';
import { explainDisk } from './disk';

/** Writes a file whole or not at all. A kill leaves its temporary file, so that is noted for the next start to remove. */
export class Exports {
  constructor(private readonly note: string) {}

  /** Gives the file's name. */
  async write(file: string, contents: string | Buffer): Promise<string> {
    // The laptop's own disk may be full, and the export is then the way out.
    const tmpfileCreated = (temporary: string): Promise<void> => writeFile(this.note, temporary).catch(() => {});
    await writeWhole(file, contents, { tmpfileCreated })
      .catch(explainDisk)
      .finally(() => rm(this.note, { force: true }).catch(() => {}));
    return basename(file);
  }

  async clearUp(): Promise<void> {
    const temporary = await readFile(this.note, 'utf8').catch(() => '');
    if (/\.\d+$/.test(temporary)) await Promise.allSettled([rm(temporary), rm(this.note)]);
  }
}
