import { buildProgram, installPackages } from './lib/build.js';
import { driveApp } from './lib/drive.js';

installPackages();
driveApp([...buildProgram('e2e/soak.ts'), ...process.argv.slice(2)]);
