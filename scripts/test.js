import { installPackages } from './lib/build.js';
import { driveApp } from './lib/drive.js';
import { run, tool } from './lib/run.js';

installPackages();
run([...tool('@biomejs/biome', 'biome'), 'check', '--error-on-warnings']);
run(tool('typescript', 'tsc'));
run([...tool('vitest'), 'run']);
driveApp([...tool('@playwright/test', 'playwright'), 'test']);
