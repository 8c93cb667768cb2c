import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import filenamify from 'filenamify';
import writeFileAtomic from 'write-file-atomic';
import { FILE_LIMITS, makeScenarioFile, parseScenarios } from '../../engine/scenario/file';
import type { Scenario } from '../../engine/scenario/types';
import type { ScenarioFile } from './channels';

const filters = [{ name: 'Scenario', extensions: ['yaml', 'yml', 'json'] }];
const MOST_BYTES_IN_A_CHARACTER = 4;

export async function openScenarioFile(window: BrowserWindow): Promise<ScenarioFile | null> {
  const [path] = (await dialog.showOpenDialog(window, { title: 'Open a scenario', filters })).filePaths;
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
  const defaultPath = `${filenamify(scenario.title || 'Scenario', { replacement: '-' })}.yaml`;
  const { filePath } = await dialog.showSaveDialog(window, { title: 'Save the scenario', defaultPath, filters });
  if (!filePath) return null;
  await writeFileAtomic(filePath, makeScenarioFile(scenario));
  return basename(filePath);
}
