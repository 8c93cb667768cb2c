import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { installPackages } from './lib/build.js';
import { runProgram } from './lib/program.js';
import { fail, ROOT, say } from './lib/run.js';

/** @param {string} file */
const nameOf = (file) => basename(file, '.bench.ts');

const known = readdirSync(join(ROOT, 'bench'))
  .filter((file) => file.endsWith('.bench.ts'))
  .map(nameOf);
const named = process.argv.slice(2).map(nameOf);
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) fail(`there is no benchmark "${unknown}"; there are: ${known.join(', ')}`);

installPackages();
for (const name of named.length > 0 ? named : known) {
  say(`benchmark ${name}`);
  runProgram(`bench/${name}.bench.ts`);
}
