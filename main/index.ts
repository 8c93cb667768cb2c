import { join } from 'node:path';
import { app, dialog } from 'electron';
import { serve } from './bridge/serve';
import { dataDir } from './data-dir';
import { isSecondInstance } from './instance';
import { OpenedFiles } from './opened-files/opened-files';
import { lockDown } from './window/lockdown';
import { installMenu } from './window/menu';
import { APP_ORIGIN, declareScheme, serveFiles } from './window/scheme';
import { bringForward, createWindow } from './window/window';

const OUT_DIR = join(import.meta.dirname, '..');
const PAGES = join(OUT_DIR, 'renderer');

function open(openedFiles: OpenedFiles): void {
  serveFiles(PAGES);
  const window = createWindow(OUT_DIR);
  app.on('second-instance', () => bringForward(window));
  window.on('closed', () => app.quit());
  serve(window.webContents, async () => {
    const { featureHandlers } = await import('./features');
    return featureHandlers({ dataDir: dataDir(), pagesFolder: PAGES, window, openedFiles });
  });
  void window.loadURL(`${APP_ORIGIN}/`);
}

function watchForFiles(): OpenedFiles {
  const files = new OpenedFiles();
  files.add(process.argv);
  app.on('second-instance', (_event, args, workingDir) => files.add(args, workingDir));
  // macOS sends this in place of arguments, and may do so before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    files.add([path]);
  });
  return files;
}

function failToOpen(error: unknown): void {
  dialog.showErrorBox('Floorjudge could not start', error instanceof Error ? error.message : String(error));
  app.exit(1);
}

app.setPath('userData', dataDir());
if (isSecondInstance()) {
  app.quit();
} else {
  declareScheme();
  lockDown();
  installMenu();
  const openedFiles = watchForFiles();
  app
    .whenReady()
    .then(() => open(openedFiles))
    .catch(failToOpen);
}
