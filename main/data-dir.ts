import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where records and the library live. Worked out without Electron, so that the command line agrees. */
export function dataDir(): string {
  const override = process.env.FLOORJUDGE_DATA_DIR;
  return override ? resolve(override) : join(appDataDir(), 'Floorjudge');
}

function appDataDir(): string {
  if (process.platform === 'win32') return process.env.APPDATA ?? join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}
