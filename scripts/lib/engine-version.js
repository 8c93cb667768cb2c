import { readFileSync } from 'node:fs';
import { fingerprint } from './fresh.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** For Vite's `define`. It changes with any change to the code that rules, so a ruling can say just what made it. */
export const ENGINE_VERSION = {
  ENGINE_VERSION: JSON.stringify(
    `${version}+${fingerprint(['engine/core', 'engine/magic', 'engine/riftbound', 'engine/scenario']).slice(0, 7)}`,
  ),
};
