import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const IS_ROOT_USER = process.getuid?.() === 0;

/** Standard output belongs to the command that was asked for, so set-up speaks on standard error.
 * @param {string} message */
export function say(message) {
  console.error(`floorjudge: ${message}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  say(message);
  process.exit(1);
}

/** Runs a program in the checkout, and exits with its status if it fails.
 * @param {string[]} command @param {import('node:child_process').SpawnSyncOptions} [options] */
export function run([program = '', ...args], options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) fail(`could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** As `run`, for a step of the set-up. @param {string[]} command */
export function setUp(command) {
  run(command, { stdio: ['ignore', 2, 2] });
}

/** @param {string} program @returns {string | undefined} */
export function findOnPath(program) {
  return process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

/** @param {string} program */
export const isOnPath = (program) => findOnPath(program) !== undefined;

/** The command that runs an installed package's program, with no shell, on any platform.
 * @param {string} name @param {string} [program] @returns {string[]} */
export function tool(name, program = name) {
  const manifest = join(ROOT, 'node_modules', name, 'package.json');
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8'));
  return [process.execPath, join(dirname(manifest), bin[program])];
}
