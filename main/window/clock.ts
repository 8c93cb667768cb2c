import { BrowserWindow, screen } from 'electron';
import { z } from 'zod';
import type { Handlers } from '../bridge/channel';
import type { Host } from '../host';
import type { WindowChannels } from './channels';
import { APP_ORIGIN } from './scheme';
import { bringForward } from './window';

/** The round clock's window has no bridge. It fills a second screen where there is one. */
function openClock(beside: BrowserWindow): BrowserWindow {
  const own = screen.getDisplayMatching(beside.getBounds());
  const other = screen.getAllDisplays().find(({ id }) => id !== own.id);
  const clock = new BrowserWindow({
    ...(other ? { ...other.bounds, fullscreen: true } : { width: 960, height: 540 }),
    autoHideMenuBar: true,
    webPreferences: { sandbox: true, spellcheck: false, backgroundThrottling: false },
  });
  void clock.loadURL(`${APP_ORIGIN}/?clock`);
  return clock;
}

export function windowHandlers({ window }: Host): Handlers<WindowChannels> {
  let clock: BrowserWindow | undefined;
  return {
    'clock.open': {
      schema: z.void(),
      handle() {
        if (clock && !clock.isDestroyed()) bringForward(clock);
        else clock = openClock(window);
      },
    },
  };
}
