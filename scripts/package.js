import { buildRelease } from './lib/build.js';
import { electronRuntime } from './lib/electron.js';
import { run, tool } from './lib/run.js';

buildRelease();
const { fallback } = electronRuntime();
const runtime = fallback ? [`-c.electronDist=${fallback.folder}`, `-c.electronVersion=${fallback.version}`] : [];
run([...tool('electron-builder'), ...runtime, ...process.argv.slice(2)]);
