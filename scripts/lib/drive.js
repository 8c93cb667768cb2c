import { buildApp } from './build.js';
import { prepareBrowser, prepareDesktop, runOnDesktop } from './desktop.js';

/** Runs a command that drives the built app through e2e/support/launch.ts. @param {string[]} command */
export function driveApp(command) {
  const { executable, flags } = prepareDesktop(true);
  buildApp();
  runOnDesktop(command, {
    FLOORJUDGE_CHROMIUM: prepareBrowser(),
    FLOORJUDGE_ELECTRON: executable,
    FLOORJUDGE_ELECTRON_FLAGS: flags.join(' '),
  });
}
