import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceSummary } from '../../engine/library/catalogue';
import { Refusal } from '../../engine/library/refusal';
import type { GameName } from '../../engine/scenario/types';

export const LIBRARY_FORMAT = 1;
export const MANIFEST_FILE = 'library.json';

/** The one file of a library that ever changes. It names the others by their digests. */
export interface Manifest {
  readonly format: number;
  /** Newest first. */
  readonly sources: readonly SourceSummary[];
  /** Each game's cards, merged from its sources. */
  readonly pools: Readonly<Partial<Record<GameName, { readonly id: string; readonly cards: number }>>>;
}

export function dataFile(folder: string, id: string): string {
  return join(folder, `${id}.data`);
}

export function readManifest(folder: string): Manifest {
  const file = join(folder, MANIFEST_FILE);
  if (!existsSync(file)) return { format: LIBRARY_FORMAT, sources: [], pools: {} };
  const manifest: Manifest = JSON.parse(readFileSync(file, 'utf8'));
  if (manifest.format > LIBRARY_FORMAT) {
    throw new Refusal(`The library in ${folder} was written by a newer Floorjudge. Update Floorjudge to open it.`);
  }
  return manifest;
}
