import { dirname, join } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import filenamify from 'filenamify';

export interface FileKind {
  readonly name: string;
  readonly extension: string;
}

/** Since Electron 43, a dialog no longer opens where the last one closed. */
let lastFolder = '';

/** The title is only a suggestion for the name, so nothing in it can steer the path. */
export async function chooseSaveFile(
  window: BrowserWindow,
  title: string,
  kind: FileKind,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(lastFolder, `${filenamify(title, { replacement: '-' })}.${kind.extension}`),
    filters: [{ name: kind.name, extensions: [kind.extension] }],
  });
  if (canceled) return undefined;
  lastFolder = dirname(filePath);
  return filePath;
}

/** None where the judge closed the dialog. */
export async function choosePaths(window: BrowserWindow, options: Electron.OpenDialogOptions): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, { ...options, defaultPath: lastFolder || undefined });
  if (filePaths[0]) lastFolder = dirname(filePaths[0]);
  return filePaths;
}

export const choosePath = async (
  window: BrowserWindow,
  options: Electron.OpenDialogOptions,
): Promise<string | undefined> => (await choosePaths(window, options))[0];
