import { readFileSync } from 'node:fs';
import type { Invalid } from '../../engine/core/result';
import { unmetExpectations } from '../../engine/scenario/expectation';
import { explain } from '../../engine/scenario/explain';
import { type FileEntry, parseScenarios } from '../../engine/scenario/file';
import { ruleOn } from '../../engine/scenario/rule';
import type { Result, Shelves } from '../../engine/scenario/types';
import { openShelves } from '../library/shelves';

interface Options {
  readonly json?: boolean;
  readonly library: string;
}

const EXIT = { met: 0, unmet: 1, invalid: 2 } as const;

export function runFiles(files: readonly string[], options: Options): void {
  const shelves = openShelves(options.library);
  const codes = files.flatMap((file) => entriesIn(file).map((entry) => runEntry(file, entry, shelves, options)));
  process.exitCode = codes.reduce((worst, code) => Math.max(worst, code), EXIT.met);
}

function entriesIn(file: string): FileEntry[] {
  try {
    return parseScenarios(readFileSync(file, 'utf8'));
  } catch (error) {
    return [{ scenario: failure('The file cannot be read', error), locate: (fault) => fault }];
  }
}

function runEntry(file: string, entry: FileEntry, shelves: Shelves, { json }: Options): number {
  const { title, expect } = 'status' in entry.scenario ? { title: undefined, expect: undefined } : entry.scenario;
  const result = resultOf(entry, shelves);
  if (json) console.log(JSON.stringify(result));
  else if (result.status === 'invalid') console.error(`${file}: ${result.error}`);
  else console.log(`${title ? `${title}\n\n` : ''}${explain(result)}\n`);
  if (result.status === 'invalid') return EXIT.invalid;
  const unmet = expect ? unmetExpectations(expect, result) : [];
  for (const line of unmet) console.error(`${title ?? file}: ${line}`);
  return unmet.length > 0 ? EXIT.unmet : EXIT.met;
}

/** One scenario's failure must not cost the others their results. */
function resultOf({ scenario, locate }: FileEntry, shelves: Shelves): Result {
  if ('status' in scenario) return scenario;
  try {
    const result = ruleOn(scenario, shelves);
    return result.status === 'invalid' ? locate(result) : result;
  } catch (error) {
    return locate(failure('The engine could not finish', error));
  }
}

function failure(what: string, error: unknown): Invalid {
  return { status: 'invalid', error: `${what}: ${error instanceof Error ? error.message : error}` };
}
