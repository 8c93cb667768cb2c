import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

const BUNDLES = ['cli', 'main', 'renderer'];
const PREFACE = `# Third-party notices

Floorjudge includes the libraries below. The licences of Electron and Chromium are beside their executable.

Riftbound belongs to Riot Games, and Magic: The Gathering to Wizards of the Coast. Neither endorses Floorjudge.`;

const NO_TEXT = 'Its package names this licence, and holds no copy of it. The terms are at https://spdx.org/licenses/.';

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Licence */

/** Gathers the licences that Vite listed for each bundle, so that the notices name just what is shipped. */
export function writeNotices() {
  /** @type {Licence[]} */
  const licences = BUNDLES.flatMap((bundle) =>
    JSON.parse(readFileSync(join(ROOT, 'out', bundle, 'licences.json'), 'utf8')),
  );
  const sections = licences.map(
    ({ name, version, identifier, text = NO_TEXT }) => `## ${name} ${version} (${identifier})\n\n${text}`,
  );
  writeFileSync(join(ROOT, 'THIRD-PARTY-NOTICES.md'), `${[PREFACE, ...new Set(sections.sort())].join('\n\n')}\n`);
}
