import { basename } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import filenamify from 'filenamify';
import writeFileAtomic from 'write-file-atomic';
import { explainDisk } from './disk';

interface FileKind {
  readonly name: string;
  readonly extension: string;
}

/** The title is only a suggestion for the name, so nothing in it can steer the path. */
export async function chooseSaveFile(
  window: BrowserWindow,
  title: string,
  kind: FileKind,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: `${filenamify(title, { replacement: '-' })}.${kind.extension}`,
    filters: [{ name: kind.name, extensions: [kind.extension] }],
  });
  return canceled ? undefined : filePath;
}

/** Asks where, and only then makes the contents. Gives the file's name, or null if the judge cancelled. */
export async function saveAs(
  window: BrowserWindow,
  title: string,
  kind: FileKind,
  make: () => Promise<string | Buffer> | string,
): Promise<string | null> {
  const file = await chooseSaveFile(window, title, kind);
  if (file === undefined) return null;
  await writeFileAtomic(file, await make()).catch(explainDisk);
  return basename(file);
}

export async function choosePath(
  window: BrowserWindow,
  options: Electron.OpenDialogOptions,
): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, options);
  return canceled ? undefined : filePaths[0];
}
