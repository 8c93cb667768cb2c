import { type BrowserWindow, dialog } from 'electron';
import filenamify from 'filenamify';

export interface FileKind {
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

export async function choosePath(
  window: BrowserWindow,
  options: Electron.OpenDialogOptions,
): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, options);
  return canceled ? undefined : filePaths[0];
}
