import { unlessFresh } from './fresh.js';
import { say, setUp, tool } from './run.js';

const SHARED_INPUTS = ['package.json', 'package-lock.json', 'engine', 'main'];

export function installPackages() {
  unlessFresh('node_modules/.stamp', ['package-lock.json'], () => {
    say('installing packages');
    const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm'];
    setUp([...npm, 'install', '--no-save', '--include=dev', '--ignore-scripts', '--no-audit', '--loglevel=error']);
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
