/** With the real card files imported: times the crowded boards of ../shared/faults/slow, cold and then warm. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseScenarios } from '../engine/scenario/file';
import { ruleOn } from '../engine/scenario/rule';
import { SHARED, withSharedLibrary } from './shared-library';
import { percentile, report, timed } from './timing';

const FOLDER = join(SHARED, 'faults/slow');
const ROUNDS = 5;

withSharedLibrary((shelves) => {
  for (const file of readdirSync(FOLDER)) {
    for (const { scenario } of parseScenarios(readFileSync(join(FOLDER, file), 'utf8'))) {
      const times = Array.from({ length: ROUNDS }, () => timed(() => ruleOn(scenario, shelves)));
      report(`${file} (${ruleOn(scenario, shelves).status}), first run`, times[0] ?? 0, 1000);
      report(`${file}, median of ${ROUNDS}`, percentile(times, 0.5), 1000);
    }
  }
});
