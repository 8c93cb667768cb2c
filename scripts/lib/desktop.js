import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { electronRuntime } from './electron.js';
import { fail, findOnPath, IS_ROOT_USER, isOnPath, ROOT, run, say, setUp } from './run.js';

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core'];
const VIRTUAL_DISPLAY = ['xvfb', 'xauth'];

const CHROME = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  `${process.env.ProgramFiles}\\Google\\Chrome\\Application\\chrome.exe`,
];

const RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

const IS_LINUX = process.platform === 'linux';
const NEEDS_DISPLAY = IS_LINUX && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

/** Makes this machine able to open Electron windows. Only a checkout's own scripts may install anything for that.
 * @param {boolean} mayInstall @returns {import('./electron.js').Runtime} */
export function prepareDesktop(mayInstall) {
  const runtime = electronRuntime();
  if (IS_LINUX) {
    const libraries = lacksLibraries(runtime.executable) ? LIBRARIES : [];
    const display = NEEDS_DISPLAY && !(isOnPath('xvfb-run') && isOnPath('xauth')) ? VIRTUAL_DISPLAY : [];
    installSystemPackages([...libraries, ...display], mayInstall);
    process.on('exit', (status) => status !== 0 && explainSandbox(runtime.executable));
  }
  return runtime;
}

/** Ubuntu 24.04 keeps user namespaces from programs that it does not know, so the sandbox needs its helper.
 * @param {string} executable */
function explainSandbox(executable) {
  const helper = join(dirname(executable), 'chrome-sandbox');
  const isRestricted = existsSync(RESTRICTION) && readFileSync(RESTRICTION, 'utf8').trim() === '1';
  if (IS_ROOT_USER || !isRestricted || statSync(helper).uid === 0) return;
  say(
    `if no window opened, this system is blocking Chromium's sandbox. To let it run:\n  sudo chown root '${helper}' && sudo chmod 4755 '${helper}'`,
  );
}

/** The browser that stands in for a phone in tests. @returns {string} */
export function prepareBrowser() {
  const find = () =>
    process.env.FLOORJUDGE_CHROMIUM ??
    [...['chromium', 'google-chrome'].map(findOnPath), ...CHROME].find((path) => path && existsSync(path));
  if (!find() && IS_LINUX) installSystemPackages(['chromium'], true);
  return find() ?? fail('install Chrome or Chromium, or name its executable in FLOORJUDGE_CHROMIUM');
}

/** Runs a command that opens windows, under Xvfb where there is no display.
 * @param {string[]} command @param {NodeJS.ProcessEnv} [env] */
export function runOnDesktop(command, env = {}) {
  if (NEEDS_DISPLAY) say('there is no display, so windows open in Xvfb');
  // Without -noreset, the server restarts when its last window closes, and turns away an app that is just starting.
  const xvfb = NEEDS_DISPLAY ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24 -noreset'] : [];
  // Editors built on Electron set this in their terminals, and it would turn our Electron into plain Node.
  run([...xvfb, ...command], { env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...env } });
}

/** Opens the built app. @param {string[]} args @param {{ mayInstall: boolean }} options */
export function openApp(args, { mayInstall }) {
  const { executable, flags } = prepareDesktop(mayInstall);
  runOnDesktop([executable, ...flags, ROOT, ...args]);
}

/** @param {string} executable */
function lacksLibraries(executable) {
  return spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout?.includes('not found') ?? false;
}

/** @param {string[]} packages @param {boolean} mayInstall */
function installSystemPackages(packages, mayInstall) {
  if (packages.length === 0) return;
  const install = ['apt-get', 'install', '--yes', '--no-install-recommends', ...packages];
  if (!mayInstall || !IS_ROOT_USER || !isOnPath('apt-get')) {
    fail(`system packages are missing. On Debian or Ubuntu, run:\n  sudo ${install.join(' ')}`);
  }
  say(`installing ${packages.join(', ')}`);
  setUp(['apt-get', 'update', '-qq']);
  setUp(['env', 'DEBIAN_FRONTEND=noninteractive', ...install, '-qq']);
}
