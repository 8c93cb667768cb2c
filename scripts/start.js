import { buildApp, installPackages } from './lib/build.js';
import { openApp } from './lib/desktop.js';

installPackages();
buildApp();
openApp(process.argv.slice(2), { mayInstall: true });
