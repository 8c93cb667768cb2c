import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { _electron, type ElectronApplication } from 'playwright';

export interface LaunchOptions {
  readonly env?: Record<string, string>;
  readonly flags?: readonly string[];
  /** A packaged app's executable, to start in place of the checkout's build. */
  readonly packaged?: string;
  /** The folder of another app, to start on the same Electron. */
  readonly folder?: string;
  /** A program that runs Electron with the arguments that it is given. */
  readonly launcher?: string;
}

/** The npm scripts say which Electron to use. */
function command(dataDir: string, { env, flags = [], packaged, launcher, folder = process.cwd() }: LaunchOptions) {
  const { FLOORJUDGE_ELECTRON: executablePath, FLOORJUDGE_ELECTRON_FLAGS: needed = '' } = process.env;
  if (!executablePath) throw new Error('Run this through `npm run e2e` or `npm run bench`, which set Electron up.');
  return {
    executablePath: packaged ?? launcher ?? executablePath,
    args: [...needed.split(' ').filter(Boolean), ...flags, ...(packaged ? [] : [folder])],
    // With this mirror, Download fails without opening a socket, so no test can reach a live service by mistake.
    env: {
      ...(process.env as Record<string, string>),
      FLOORJUDGE_DATA_DIR: dataDir,
      FLOORJUDGE_MIRROR: 'about:blank',
      FLOORJUDGE_HALL_ADDRESS: '127.0.0.1',
      ...env,
    },
  };
}

/** Starts the built app on a data folder. */
export function launchElectron(dataDir: string, options: LaunchOptions = {}): Promise<ElectronApplication> {
  return _electron.launch({ ...command(dataDir, options), timeout: 90_000 });
}

/** The same, with nothing attached to it. */
export function spawnElectron(dataDir: string, options: LaunchOptions = {}): ChildProcessWithoutNullStreams {
  const { executablePath, args, env } = command(dataDir, options);
  return spawn(executablePath, args, { env });
}
