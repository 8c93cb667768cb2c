import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Shelves } from '../engine/scenario/types';
import { openShelves } from '../main/library/shelves';

export const SHARED = '../shared';

/** Imports the real card files into a library that is thrown away afterwards. */
export function withSharedLibrary(measure: (shelves: Shelves) => void): void {
  if (!existsSync(SHARED)) {
    console.log(`Skipped: there is no ${SHARED}.`);
    return;
  }
  const library = mkdtempSync(join(tmpdir(), 'floorjudge-bench-'));
  try {
    const files = readFileSync(join(SHARED, 'data/library.txt'), 'utf8').trim().split(/\s+/);
    const paths = files.map((file) => join(SHARED, 'data', file));
    execFileSync(process.execPath, ['scripts/cli.js', 'import', ...paths, '--library', library]);
    measure(openShelves(library));
  } finally {
    rmSync(library, { recursive: true });
  }
}
