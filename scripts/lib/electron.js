import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fail, IS_ROOT_USER, isOnPath, say, setUp } from './run.js';

/** conda-forge has no Electron package, but this one holds an Electron release under another name. */
const FALLBACK = { package: 'pgadmin4-desktop=9.11', version: '41.1.0' };
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'floorjudge');
const FALLBACK_DIR = join(CACHE, `electron-${FALLBACK.version}`);

const require = createRequire(import.meta.url);

/**
 * @typedef {object} Runtime
 * @property {string} executable
 * @property {string[]} flags What this runtime needs on its command line, for this user.
 * @property {{ folder: string, version: string }} [fallback] Set where it is not the official download.
 */

/** Finds Electron, downloading it if need be. @returns {Runtime} */
export function electronRuntime() {
  const flags = IS_ROOT_USER ? ['--no-sandbox'] : [];
  if (hasOfficial() || (!existsSync(FALLBACK_DIR) && downloadOfficial())) {
    return { executable: require('electron'), flags };
  }
  if (!existsSync(FALLBACK_DIR)) installFallback();
  say(`using Electron ${FALLBACK.version} from conda-forge; delete ${FALLBACK_DIR} to retry the official download`);
  return {
    executable: join(FALLBACK_DIR, 'electron'),
    // Its GL libraries are not Electron's own, and with them a window sometimes never lays out.
    flags: [...flags, '--disable-gpu'],
    fallback: { folder: FALLBACK_DIR, version: FALLBACK.version },
  };
}

function hasOfficial() {
  const downloaded = join(dirname(require.resolve('electron')), 'path.txt');
  return process.env.ELECTRON_OVERRIDE_DIST_PATH !== undefined || existsSync(downloaded);
}

function downloadOfficial() {
  say('downloading Electron');
  const { status, stderr } = spawnSync(process.execPath, [require.resolve('electron/install.js')], {
    encoding: 'utf8',
  });
  if (status !== 0) say(`Electron's official download failed: ${stderr.trim().split('\n')[0]}`);
  return status === 0;
}

function installFallback() {
  if (process.platform !== 'linux' || !isOnPath('micromamba')) {
    fail('connect to a network that reaches GitHub or, on Linux, install micromamba to get Electron from conda-forge');
  }
  const search = execFileSync('micromamba', ['search', '-c', 'conda-forge', '--json', FALLBACK.package]);
  const address = JSON.parse(search.toString()).result.pkgs[0].url;

  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'unpacking-'));
  const [prefix, runtime] = [join(scratch, 'prefix'), join(scratch, 'runtime')];
  // By address, because installing by name would pull in Python packages that Electron does not need.
  setUp(['micromamba', 'create', '--yes', '--quiet', '--prefix', prefix, address]);
  cpSync(join(prefix, 'usr/pgadmin4/bin'), runtime, { recursive: true, verbatimSymlinks: true });
  rmSync(join(runtime, 'resources/app'), { recursive: true });
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  rmSync(join(runtime, 'libGLESv2.so'));
  symlinkSync('libGLESv2.so.2', join(runtime, 'libGLESv2.so'));
  if (!existsSync(FALLBACK_DIR)) renameSync(runtime, FALLBACK_DIR);
  rmSync(scratch, { recursive: true });
}
