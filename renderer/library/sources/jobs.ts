import { LIMITS, refuseOver } from '../../../engine/library/limits';
import type { ImportReport, Progress } from '../../../engine/library/report';
import { GAME_TITLES } from '../../../engine/scenario/titles';
import type { GameName } from '../../../engine/scenario/types';
import { type AskOptions, ask } from '../../bridge';
import { type SharedState, sharedState } from '../../shared-state';
import { toast, toastError } from '../../ui';
import { refreshLibrary } from '../overview';

interface Job extends Progress {
  readonly title: string;
}

/** The change that is under way. It carries on while the judge is on another screen. */
export const job: SharedState<Job | null> = sharedState<Job | null>(null);
export const lastReport: SharedState<ImportReport | null> = sharedState<ImportReport | null>(null);

async function run<Outcome>(
  title: string,
  work: (options: AskOptions<Progress>) => Promise<Outcome | null>,
): Promise<Outcome | null> {
  if (job.get()) return null;
  job.set({ title, doing: '', done: 0 });
  try {
    return await work({ onProgress: (progress) => job.set({ title, ...progress }) });
  } catch (error) {
    toastError(error);
    return null;
  } finally {
    await refreshLibrary();
    job.set(null);
  }
}

export async function importPicked(): Promise<void> {
  lastReport.set(await run('Importing', (options) => ask('library.pick', undefined, options)));
}

export async function importDropped(files: readonly File[]): Promise<void> {
  const report = await run('Importing', async (options) => {
    const size = files.reduce((sum, file) => sum + file.size, 0);
    refuseOver(size, LIMITS.file, 'what is dropped at once');
    const dropped = await Promise.all(
      files.map(async (file) => ({ name: file.name, bytes: await file.arrayBuffer() })),
    );
    return ask('library.drop', dropped, options);
  });
  lastReport.set(report);
}

export async function download(game: GameName): Promise<void> {
  lastReport.set(await run(`Downloading ${GAME_TITLES[game]}`, (options) => ask('library.download', game, options)));
}

export async function removeSource(id: string): Promise<void> {
  await run('Removing', () => ask('library.remove', id));
}

export async function exportPack(): Promise<void> {
  const file = await run('Writing the pack', () => ask('library.pack'));
  if (file) toast(`Saved ${file}. Import it on another laptop.`);
}

export function cancelJob(): void {
  ask('library.cancel').catch(toastError);
}
