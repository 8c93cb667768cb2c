import { createHash } from 'node:crypto';
import { open, readFile } from 'node:fs/promises';
import type { Entry } from '../../engine/floor/entry';

/** One event's journal: a header, then a line of `CHECKSUM HASH JSON` for each entry. */

const VERSION = 1;
export const HEADER: string = `floorjudge-journal ${VERSION}\n`;
const LINE = /^(\w{16}) ((\w{64}) (.*))$/s;

export interface JournalContents {
  /** An entry's hash to its JSON. */
  readonly entries: Map<string, string>;
  /** How many lines were torn or fail their checksum. */
  readonly damaged: number;
  readonly isNewer: boolean;
}

/** Quick to check at every start, where parsing and hashing each entry would not be. */
const checksum = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

export function makeLine(hash: string, json: string): string {
  return `${checksum(`${hash} ${json}`)} ${hash} ${json}\n`;
}

export async function readJournal(file: string): Promise<JournalContents> {
  const text = await readFile(file, 'utf8');
  const entries = new Map<string, string>();
  let damaged = 0;
  for (const line of text.split(/\r?\n/)) {
    const [, sum, content = '', hash = '', json = ''] = LINE.exec(line) ?? [];
    if (sum === checksum(content)) entries.set(hash, json);
    else if (line !== '' && `${line}\n` !== HEADER) damaged++;
  }
  return { entries, damaged, isNewer: Number(/^floorjudge-journal (\d+)/.exec(text)?.[1]) > VERSION };
}

/** Resolves once the entries are on the disk itself. A failure leaves the file as it was. */
export async function appendJournal(file: string, entries: readonly Entry[]): Promise<void> {
  const handle = await open(file, 'a');
  const { size } = await handle.stat();
  try {
    // The empty line parts these entries from any half-written line before them.
    const lines = entries.map((entry) => makeLine(entry.hash, JSON.stringify(entry)));
    await handle.appendFile((size === 0 ? HEADER : '\n') + lines.join(''));
    await handle.sync();
  } catch (error) {
    await handle.truncate(size).catch(() => {});
    throw error;
  } finally {
    await handle.close();
  }
}
