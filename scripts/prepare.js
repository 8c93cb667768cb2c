import { buildRelease } from './lib/build.js';

// npm runs this before it packs the project or installs it from git, so that what it installs is built.
buildRelease();
