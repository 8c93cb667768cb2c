import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { App } from './app';
import { test as base } from './test';

const DATA = '../shared/data';

/** Its `app` has every card and rules document. They are not ours to ship, so without them its tests are skipped. */
export const test = base.extend<{ app: App }, { library: string }>({
  library: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      base.skip(!existsSync(DATA), `There is no ${DATA}.`);
      const library = mkdtempSync(join(tmpdir(), 'floorjudge-library-'));
      const files = readFileSync(join(DATA, 'library.txt'), 'utf8').trim().split(/\s+/);
      execFileSync(process.execPath, [
        'scripts/cli.js',
        'import',
        ...files.map((file) => join(DATA, file)),
        '--library',
        library,
      ]);
      await use(library);
      rmSync(library, { recursive: true });
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  app: async ({ launch, library }, use, testInfo) => {
    cpSync(library, testInfo.outputPath('laptop/library'), { recursive: true });
    await use(await launch('laptop'));
  },
});
