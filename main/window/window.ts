import { join } from 'node:path';
import { BrowserWindow, nativeTheme } from 'electron';
import icon from '../../assets/window-icon.png?asset';

export function createWindow(outDir: string): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Floorjudge',
    icon,
    width: 1366,
    height: 768,
    useContentSize: true,
    minWidth: 680,
    minHeight: 480,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#12151c' : '#f3f4f7',
    webPreferences: {
      preload: join(outDir, 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  // Records are on disk, so a renderer that has died can simply start again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Reloading from inside this event crashes the main process.
    if (reason !== 'clean-exit' && reason !== 'launch-failed') setImmediate(() => window.reload());
  });
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
