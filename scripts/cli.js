import { buildCli, installPackages } from './lib/build.js';

installPackages();
buildCli();
// npm moves to the package's folder, but paths are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../out/cli/index.js', import.meta.url).href);
