import { installPackages } from './lib/build.js';
import { driveApp } from './lib/drive.js';
import { tool } from './lib/run.js';

installPackages();
driveApp([...tool('@playwright/test', 'playwright'), 'test', ...process.argv.slice(2)]);
