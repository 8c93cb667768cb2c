import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { driveApp } from './drive.js';
import { ROOT, run, setUp, tool } from './run.js';

/** Bundles a TypeScript program as the product is bundled, and runs it. One that imports the end-to-end
 * tests' support gets the built app and a display.
 * @param {string} source @param {string[]} [args] */
export function runProgram(source, args = []) {
  const name = basename(source, '.ts');
  const outDir = `out/programs/${name}`;
  setUp([...tool('vite'), 'build', '--ssr', source, '--outDir', outDir, '--sourcemap', '--logLevel', 'warn']);
  const opensApp = readFileSync(join(ROOT, source), 'utf8').includes('/support/');
  (opensApp ? driveApp : run)([process.execPath, '--enable-source-maps', `${outDir}/${name}.js`, ...args]);
}
