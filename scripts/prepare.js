import { buildApp, buildCli, installPackages } from './lib/build.js';

// npm runs this before it packs the project or installs it from git, so that what it installs is built.
// From git it runs it twice, first while it is still installing the clone's own packages.
const isFirstOfTwo = process.env._PACOTE_NO_PREPARE_ !== undefined;
if (!isFirstOfTwo) {
  installPackages();
  buildCli();
  buildApp();
}
