import { installPackages } from './lib/build.js';
import { prepareDesktop, runOnDesktop } from './lib/desktop.js';
import { tool } from './lib/run.js';

installPackages();
const { executable, flags } = prepareDesktop(true);
runOnDesktop([...tool('electron-vite'), 'dev', '--watch', '--', ...flags], { ELECTRON_EXEC_PATH: executable });
