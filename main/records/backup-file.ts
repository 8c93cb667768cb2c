import { rename, writeFile } from 'node:fs/promises';
import { EVENT_FILE_BYTES, EVENT_TOO_LARGE, type EventFile, makeEventFile } from '../../engine/floor/event-file';
import { readJournal } from './journal-file';

export interface BackupJob extends Omit<EventFile, 'entries'> {
  readonly journal: string;
  readonly file: string;
}

/** Whatever is written can be read again. */
export function withinLimit(text: string): string {
  if (Buffer.byteLength(text) > EVENT_FILE_BYTES) throw new Error(EVENT_TOO_LARGE);
  return text;
}

/** The next try takes the same number, and so writes over what a kill has left. */
const partOf = (file: string): string => `${file}.part`;

export async function writeBackup({ journal, file, ...cover }: BackupJob): Promise<void> {
  const entries = Array.from((await readJournal(journal)).entries.values(), (json) => JSON.parse(json.toString()));
  await writeFile(partOf(file), withinLimit(makeEventFile({ ...cover, entries })), { flush: true });
  await rename(partOf(file), file);
}
