import { createHash } from 'node:crypto';
import { open, readFile } from 'node:fs/promises';
import type { WrittenEntry } from '../../engine/floor/entry';

/** One event's journal: a header, then a line of `CHECKSUM HASH JSON` for each entry. */

const VERSION = 1;
export const HEADER: string = `floorjudge-journal ${VERSION}\n`;
const SUM_LENGTH = 16;
const HASH_LENGTH = 64;

export interface JournalContents {
  /** An entry's hash to its JSON. */
  readonly entries: Map<string, Buffer>;
  /** How many lines were torn or fail their checksum. */
  readonly damaged: number;
  readonly isNewer: boolean;
}

/** Quick to check at every start, where parsing and hashing each entry would not be. */
const checksum = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, SUM_LENGTH);

export function makeLine(hash: string, json: string): string {
  return `${checksum(`${hash} ${json}`)} ${hash} ${json}\n`;
}

/** As bytes, which spares a large journal being decoded. `readline` would also break a line at U+2028. */
function* linesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; ) {
    const found = bytes.indexOf('\n', start);
    const end = found < 0 ? bytes.length : found;
    const line = bytes.subarray(start, bytes[end - 1] === 0x0d ? end - 1 : end);
    if (line.length > 0) yield line;
    start = end + 1;
  }
}

export async function readJournal(file: string): Promise<JournalContents> {
  const bytes = await readFile(file);
  const entries = new Map<string, Buffer>();
  let damaged = 0;
  for (const line of linesOf(bytes)) {
    const content = line.subarray(SUM_LENGTH + 1);
    if (line.toString('latin1', 0, SUM_LENGTH) === checksum(content)) {
      entries.set(content.toString('latin1', 0, HASH_LENGTH), content.subarray(HASH_LENGTH + 1));
    } else if (`${line}\n` !== HEADER) damaged++;
  }
  const [, version] = /^floorjudge-journal (\d+)/.exec(bytes.toString('latin1', 0, 40)) ?? [];
  return { entries, damaged, isNewer: Number(version) > VERSION };
}

/** Resolves once the entries are on the disk itself. A failure leaves the file as it was. */
export async function appendJournal(file: string, entries: readonly WrittenEntry[]): Promise<void> {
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
