import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../engine/library/refusal';
import type { Source } from '../../engine/library/source';
import { writeWholeSync } from '../write-whole';
import { dataFile, idsIn, MANIFEST_FILE, type Manifest, readManifest, readStored } from './manifest';

/** A change whose files are on disk, but which no reader sees until it is committed. */
export interface Staged {
  readonly before: Manifest;
  readonly after: Manifest;
}

/** Writes a file under its digest, and returns that. */
export function keep(folder: string, text: string): string {
  const id = createHash('sha256').update(text).digest('hex').slice(0, 32);
  mkdirSync(folder, { recursive: true });
  writeWholeSync(dataFile(folder, id), text);
  return id;
}

export function readSource(folder: string, id: string): Source {
  return readStored(folder, dataFile(folder, id), (bytes) => JSON.parse(bytes.toString()));
}

/** Removes what an earlier state of the library, or an unfinished import, left behind. True if there was any. */
export function sweep(folder: string): boolean {
  if (!existsSync(folder)) return false;
  const used = new Set(idsIn(readManifest(folder)).map((id) => `${id}.data`));
  const unused = readdirSync(folder).filter(
    (name) => /^([0-9a-f]{32}\.data|library\.json\.)/.test(name) && !used.has(name),
  );
  for (const name of unused) rmSync(join(folder, name), { force: true });
  return unused.length > 0;
}

/** Changes the library in one step, by renaming its new manifest into place. */
export function commit(folder: string, { before, after }: Staged): void {
  if (!isDeepStrictEqual(before, after)) {
    const isIntact = idsIn(after).every((id) => existsSync(dataFile(folder, id)));
    if (!isIntact || !isDeepStrictEqual(readManifest(folder), before)) {
      throw new Refusal('Another program changed the library at the same time. Try again.');
    }
    writeWholeSync(join(folder, MANIFEST_FILE), `${JSON.stringify(after, null, 2)}\n`);
  }
  sweep(folder);
}
