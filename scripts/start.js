import { buildApp, installPackages } from './lib/build.js';
import { prepareDesktop, runOnDesktop } from './lib/desktop.js';
import { ROOT } from './lib/run.js';

installPackages();
const { executable, flags } = prepareDesktop();
buildApp();
runOnDesktop([executable, ...flags, ROOT, ...process.argv.slice(2)]);
