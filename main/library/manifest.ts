import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceSummary } from '../../engine/library/catalogue';
import { Refusal } from '../../engine/library/refusal';
import type { GameName } from '../../engine/scenario/types';

export const LIBRARY_FORMAT = 1;
/** Goes up when the same sources come to give better cards. */
export const MERGING = 2;
export const MANIFEST_FILE = 'library.json';

/** The one file of a library that ever changes. It names the others by their digests. */
export interface Manifest {
  readonly format: number;
  /** Newest first. */
  readonly sources: readonly SourceSummary[];
  /** Each game's cards, merged from its sources. */
  readonly pools: Readonly<
    Partial<Record<GameName, { readonly id: string; readonly cards: number; readonly merging?: number }>>
  >;
}

export function dataFile(folder: string, id: string): string {
  return join(folder, `${id}.data`);
}

export function idsIn({ sources, pools }: Manifest): string[] {
  return [...sources, ...Object.values(pools)].map(({ id }) => id);
}

/** Reads one of the library's own files, which nothing but damage makes unreadable. */
export function readStored<Stored>(folder: string, file: string, parse: (bytes: Buffer) => Stored): Stored {
  try {
    return parse(readFileSync(file));
  } catch (cause) {
    const remedy = 'Delete that folder, which holds no rulings, and import or download again.';
    throw new Refusal(`The library in ${folder} is damaged. ${remedy}`, { cause });
  }
}

export function readManifest(folder: string): Manifest {
  const file = join(folder, MANIFEST_FILE);
  if (!existsSync(file)) return { format: LIBRARY_FORMAT, sources: [], pools: {} };
  const manifest = readStored(folder, file, (bytes) => {
    const stored: Manifest = JSON.parse(bytes.toString());
    if (!(stored.format > LIBRARY_FORMAT) && !idsIn(stored).every((id) => /^[0-9a-f]{32}$/.test(id))) {
      throw new Error('The manifest names a file that is not a digest.');
    }
    return stored;
  });
  if (manifest.format > LIBRARY_FORMAT) {
    throw new Refusal(`The library in ${folder} was written by a newer Floorjudge. Update Floorjudge to open it.`);
  }
  return manifest;
}
