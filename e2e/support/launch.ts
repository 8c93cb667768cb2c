import { _electron, type ElectronApplication } from 'playwright';

/** Starts the built app on a data folder. The npm scripts say which Electron to use. */
export function launchElectron(dataDir: string, env: Record<string, string> = {}): Promise<ElectronApplication> {
  const { FLOORJUDGE_ELECTRON: executablePath, FLOORJUDGE_ELECTRON_FLAGS: flags = '' } = process.env;
  if (!executablePath) throw new Error('Run this through `npm run e2e` or `npm run bench`, which set Electron up.');
  return _electron.launch({
    executablePath,
    args: [...flags.split(' ').filter(Boolean), process.cwd()],
    env: { ...(process.env as Record<string, string>), FLOORJUDGE_DATA_DIR: dataDir, ...env },
    timeout: 90_000,
  });
}
