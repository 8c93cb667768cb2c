import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import { FILE_LIMITS, makeScenarioFile, parseScenarios } from '../../engine/scenario/file';
import type { Scenario } from '../../engine/scenario/types';
import { choosePath, chooseSaveFile } from '../records/dialogs';
import { explainDisk } from '../records/disk';
import { writeWhole } from '../write-whole';
import type { ScenarioFile } from './channels';

const filters = [{ name: 'Scenario', extensions: ['yaml', 'yml', 'json'] }];
const MOST_BYTES_IN_A_CHARACTER = 4;

export async function openScenarioFile(window: BrowserWindow): Promise<ScenarioFile | null> {
  const path = await choosePath(window, { title: 'Open a scenario', filters });
  if (path === undefined) return null;
  if ((await stat(path)).size > FILE_LIMITS.characters * MOST_BYTES_IN_A_CHARACTER) {
    throw new Error(`A scenario file may hold ${FILE_LIMITS.characters} characters.`);
  }
  const entries = parseScenarios(new TextDecoder().decode(await readFile(path))).map(({ scenario }) => scenario);
  return {
    name: basename(path),
    scenarios: entries.filter((entry): entry is Scenario => !('status' in entry)),
    faults: entries.flatMap((entry) => ('status' in entry ? entry.error : [])),
  };
}

export async function saveScenarioFile(window: BrowserWindow, scenario: Scenario): Promise<string | null> {
  const filePath = await chooseSaveFile(window, scenario.title || 'Scenario', { name: 'Scenario', extension: 'yaml' });
  if (!filePath) return null;
  await writeWhole(filePath, makeScenarioFile(scenario)).catch(explainDisk);
  return basename(filePath);
}
