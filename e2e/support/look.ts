import type { App } from './app';
import { expect, test } from './test';

/** Checks a screen for faults of accessibility, and keeps a picture of it among the test's results. */
export async function look(app: App, name: string): Promise<void> {
  await app.page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  expect(await app.accessibilityFaults()).toEqual([]);
}
