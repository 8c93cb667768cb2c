import { writeFile } from 'node:fs/promises';
import type { App } from './app';
import { button } from './floor';
import { test } from './test';

/** What a judge does to fill the library, through the screen. */

export async function openSources(app: App): Promise<void> {
  await app.goTo('Rules & cards');
  await app.page.getByRole('tab', { name: 'Sources' }).click();
}

export function writeFiles(...contents: unknown[]): Promise<string[]> {
  return Promise.all(
    contents.map(async (content, at) => {
      const file = test.info().outputPath(`file-${at}`);
      await writeFile(file, typeof content === 'string' ? content : JSON.stringify(content));
      return file;
    }),
  );
}

export async function importFiles(app: App, ...contents: unknown[]): Promise<void> {
  await openSources(app);
  await app.willOpen(...(await writeFiles(...contents)));
  await button(app.page, 'Import files…').click();
}
