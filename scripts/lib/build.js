import { unlessFresh } from './fresh.js';
import { writeNotices } from './notices.js';
import { say, setUp, tool } from './run.js';

const SHARED_INPUTS = ['package.json', 'package-lock.json', 'engine', 'main'];

export function installPackages() {
  unlessFresh('node_modules/.stamp', ['package-lock.json'], () => {
    say('installing packages');
    const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm'];
    // npm hands its own settings down to scripts, and those of `npm install --global` or `npm pack --dry-run` do not fit.
    const settings = ['--global=false', '--dry-run=false', '--include=dev', '--loglevel=error'];
    setUp([...npm, 'install', '--no-save', '--ignore-scripts', '--no-audit', ...settings]);
  });
}

export function buildCli() {
  unlessFresh('out/cli/.stamp', [...SHARED_INPUTS, 'vite.cli.config.ts'], () => {
    setUp([...tool('vite'), 'build', '--config', 'vite.cli.config.ts', '--logLevel', 'warn']);
  });
}

export function buildApp() {
  unlessFresh('out/main/.stamp', [...SHARED_INPUTS, 'renderer', 'assets', 'electron.vite.config.ts'], () => {
    say('building the app');
    setUp([...tool('electron-vite'), 'build', '--logLevel', 'warn']);
  });
}

/** All that a package holds. */
export function buildRelease() {
  installPackages();
  buildCli();
  buildApp();
  writeNotices();
}
