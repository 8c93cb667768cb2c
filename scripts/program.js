import { buildProgram, installPackages } from './lib/build.js';
import { run } from './lib/run.js';

const [source = '', ...args] = process.argv.slice(2);
installPackages();
run([...buildProgram(source), ...args]);
