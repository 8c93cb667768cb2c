import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright';

/** Reads the two stores from outside the app's own code. */

export function storedRows<Row>(page: Page, table: 'entries' | 'drafts'): Promise<Row[]> {
  return page.evaluate(
    (name) =>
      new Promise<Row[]>((resolve) => {
        const opening = indexedDB.open('floorjudge');
        opening.onsuccess = () => {
          const reading = opening.result.transaction(name).objectStore(name).getAll();
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
    table,
  );
}

/** The journal of a laptop that holds one event. */
export async function journalFile(dataDir: string): Promise<string> {
  const names = await readdir(join(dataDir, 'journal'));
  return join(dataDir, 'journal', names.find((name) => name.endsWith('.journal')) ?? 'none');
}

export async function copiedDrafts(dataDir: string): Promise<unknown[]> {
  const folder = join(dataDir, 'open-calls');
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.json'));
  return Promise.all(names.map(async (name) => JSON.parse(await readFile(join(folder, name), 'utf8')).draft));
}
