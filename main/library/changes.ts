import { basename } from 'node:path';
import { z } from 'zod';
import { PACK_EXTENSION } from '../../engine/core/extensions';
import { Refusal } from '../../engine/library/refusal';
import type { ImportReport } from '../../engine/library/report';
import { GAMES } from '../../engine/scenario/types';
import type { Handlers } from '../bridge/channel';
import type { Host } from '../host';
import { choosePaths, chooseSaveFile } from '../records/dialogs';
import type { LibraryChanges } from './channels';
import { Librarian } from './librarian';
import { libraryFolder } from './shelves';
import type { StagedImport } from './staging';
import { commit, sweep } from './store';

const PACKS = { name: 'Floorjudge pack', extension: PACK_EXTENSION };

export function changeHandlers({ dataDir, window, openedFiles }: Host): Handlers<LibraryChanges> {
  const folder = libraryFolder(dataDir);
  let running: { readonly librarian: Librarian; cancelled: boolean } | undefined;

  /** Each job has a thread of its own, so that cancelling it stops nothing else and its memory is given back. */
  async function job<Outcome>(work: (librarian: Librarian) => Promise<Outcome>): Promise<Outcome | null> {
    if (running) throw new Refusal('The library is busy. Wait for it to finish, or cancel.');
    const own = { librarian: new Librarian(folder), cancelled: false };
    running = own;
    try {
      return await work(own.librarian);
    } catch (error) {
      if (!own.cancelled) throw error;
      return null;
    } finally {
      await own.librarian.stop();
      running = undefined;
    }
  }

  /** The thread only stages a change. It is committed here, where no cancellation can cut it in half. */
  async function change(stage: (librarian: Librarian) => Promise<StagedImport>): Promise<ImportReport | null> {
    const report = await job(async (librarian) => {
      const staged = await stage(librarian);
      commit(folder, staged);
      return staged.report;
    });
    if (!report) sweep(folder);
    return report;
  }

  /** A pack that was double-clicked, or else what the judge picks. */
  async function chooseFiles(): Promise<string[]> {
    const opened = openedFiles.take(PACK_EXTENSION);
    if (opened) return [opened];
    const title = 'Import cards, errata, rulings, rules or a pack';
    return choosePaths(window, { title, properties: ['openFile', 'multiSelections'] });
  }

  return {
    'library.pick': {
      schema: z.void(),
      async handle(_, { progress }) {
        const files = await chooseFiles();
        return files.length > 0 ? change((librarian) => librarian.run('files', files, progress)) : null;
      },
    },
    'library.drop': {
      schema: z.array(z.object({ name: z.string(), bytes: z.instanceof(ArrayBuffer) })),
      handle: (files, { progress }) => change((librarian) => librarian.run('files', files, progress)),
    },
    'library.download': {
      schema: z.enum(GAMES),
      handle: (game, { progress }) => change((librarian) => librarian.run('download', game, progress)),
    },
    'library.remove': { schema: z.string(), handle: (id) => change((librarian) => librarian.run('remove', id)) },
    'library.tidy': { schema: z.void(), handle: () => !running && sweep(folder) },
    'library.cancel': {
      schema: z.void(),
      async handle() {
        if (!running) return;
        running.cancelled = true;
        await running.librarian.stop();
      },
    },
    'library.pack': {
      schema: z.void(),
      async handle() {
        const file = await chooseSaveFile(window, 'Floorjudge library', PACKS);
        return file ? job((librarian) => librarian.run('pack', file).then(() => basename(file))) : null;
      },
    },
  };
}
