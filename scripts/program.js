import { installPackages } from './lib/build.js';
import { runProgram } from './lib/program.js';

const [source = '', ...args] = process.argv.slice(2);
installPackages();
runProgram(source, args);
