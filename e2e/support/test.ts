import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { extractText } from 'unpdf';
import { App } from './app';
import type { LaunchOptions } from './launch';

interface Fixtures {
  /** Starts the app on a fresh data folder of this name: another judge's laptop. */
  launch: (profile: string, options?: LaunchOptions) => Promise<App>;
  app: App;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  launch: async ({}, use, testInfo) => {
    const apps: App[] = [];
    await use(async (profile, options) => {
      const app = new App(testInfo.outputPath(profile), options);
      apps.push(app);
      await app.start();
      return app;
    });
    for (const app of apps) {
      if (testInfo.errors.length > 0) await app.page?.screenshot({ path: `${app.dataDir}.png` }).catch(() => {});
      await app.quit();
    }
    expect(apps.flatMap((app) => app.errors)).toEqual([]);
  },
  app: async ({ launch }, use) => use(await launch('laptop')),
});

export { expect };

/** The text of a PDF, with single spaces, once the app has finished writing it. */
export async function pdfText(file: string): Promise<string> {
  await expect.poll(() => readFile(file, 'latin1').catch(() => '')).toMatch(/%%EOF\s*$/);
  const { text } = await extractText(new Uint8Array(await readFile(file)), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}
