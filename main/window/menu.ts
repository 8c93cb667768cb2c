import { Menu, type MenuItemConstructorOptions } from 'electron';

/**
 * Gives the standard keys for editing, zooming and quitting. Electron's default menu links to the web,
 * and is never built if this runs before the app is ready.
 */
export function installMenu(): void {
  const developing: MenuItemConstructorOptions[] = [{ role: 'reload' }, { role: 'toggleDevTools' }];
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
      { role: 'editMenu' },
      {
        label: 'View',
        submenu: [
          { role: 'zoomIn', accelerator: 'CommandOrControl+=' },
          { role: 'zoomOut' },
          { role: 'resetZoom' },
          { role: 'togglefullscreen' },
          ...(import.meta.env.DEV ? developing : []),
        ],
      },
    ]),
  );
}
