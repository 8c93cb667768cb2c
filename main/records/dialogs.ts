import { basename } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import filenamify from 'filenamify';
import writeFileAtomic from 'write-file-atomic';
import { explainDisk } from './disk';

/** Asks where, and only then makes the contents. Gives the file's name, or null if the judge cancelled. */
export async function saveAs(
  window: BrowserWindow,
  title: string,
  filter: { name: string; extension: string },
  make: () => Promise<string | Buffer> | string,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: `${filenamify(title, { replacement: '-' })}.${filter.extension}`,
    filters: [{ name: filter.name, extensions: [filter.extension] }],
  });
  if (canceled) return null;
  await writeFileAtomic(filePath, await make()).catch(explainDisk);
  return basename(filePath);
}

export async function choosePath(
  window: BrowserWindow,
  options: Electron.OpenDialogOptions,
): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, options);
  return canceled ? undefined : filePaths[0];
}
