import { readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { EVENT_FILE_EXTENSION } from '../../engine/core/extensions';
import { EVENT_FILE_BYTES, EVENT_TOO_LARGE, type EventFile, parseEventFile } from '../../engine/floor/event-file';
import { orThrow, parseJson } from '../../engine/floor/parsed';
import { FORMAT_WORDS, FORMATS } from '../../engine/floor/report/formats';
import type { Handlers } from '../bridge/channel';
import type { Hall } from '../hall/hall';
import type { Host } from '../host';
import { needLock } from '../instance';
import type { Archive } from './archive';
import { withinLimit } from './backup-file';
import type { RecordsChannels } from './channels';
import { choosePath, chooseSaveFile, type FileKind } from './dialogs';
import { explainDisk } from './disk';
import { DraftCopies, filedDraft } from './draft-copies';
import { Exports } from './exports';
import { makePdf, print } from './print';

const ofEvent = z.object({ event: z.uuid() });
const document = z.object({ title: z.string().max(1000), text: z.string() });
const EVENT_FILES = { name: 'Floorjudge event', extension: EVENT_FILE_EXTENSION };

async function readEventFile(path: string): Promise<EventFile> {
  if ((await stat(path)).size > EVENT_FILE_BYTES) throw new Error(EVENT_TOO_LARGE);
  return orThrow(parseEventFile(await readFile(path, 'utf8')));
}

export function recordsHandlers(
  { dataDir, window, openedFiles }: Host,
  archive: Archive,
  hall: Hall,
): Handlers<RecordsChannels> {
  const { journal, backups } = archive;
  const exports = new Exports(join(dataDir, 'export-under-way'));
  const saveAs = async (
    title: string,
    kind: FileKind,
    make: () => Promise<Buffer> | string,
  ): Promise<string | null> => {
    const file = await chooseSaveFile(window, title, kind);
    return file === undefined ? null : exports.write(file, await make());
  };
  const drafts = new DraftCopies(join(dataDir, 'open-calls'));

  void exports.clearUp();
  app.once('will-quit', (quitting) => {
    quitting.preventDefault();
    void backups.flush().finally(() => app.quit());
  });

  return {
    'journal.device': { schema: z.void(), handle: () => journal.device() },
    'journal.inventory': { schema: z.void(), handle: () => journal.inventory().catch(explainDisk) },
    'journal.read': { schema: ofEvent, handle: ({ event }) => journal.read(event) },
    'journal.append': {
      schema: ofEvent.extend({ entries: z.string() }),
      handle: ({ event, entries }) => archive.append(event, entries).then(() => hall.kept(event, entries)),
    },
    'journal.delete': {
      schema: ofEvent,
      async handle({ event }) {
        needLock();
        await hall.forget(event).catch(explainDisk);
        await backups.forget(event).catch(explainDisk);
        await drafts.forget(event).catch(explainDisk);
        await journal.delete(event).catch(explainDisk);
      },
    },
    'database.wipe': {
      schema: z.void(),
      handle: () => window.webContents.session.clearStorageData({ storages: ['indexdb'] }),
    },

    'drafts.read': { schema: z.void(), handle: () => drafts.read() },
    'drafts.put': {
      schema: z.object({ draft: z.string() }),
      handle: ({ draft }) => drafts.put(filedDraft.parse(parseJson(draft))),
    },
    'drafts.discard': { schema: z.object({ id: z.string() }), handle: ({ id }) => drafts.discard(id) },

    'eventFile.save': {
      schema: document,
      handle: ({ title, text }) => saveAs(title, EVENT_FILES, () => withinLimit(text)),
    },
    'eventFile.open': {
      schema: z.void(),
      async handle() {
        const path =
          openedFiles.take(EVENT_FILES.extension) ??
          (await choosePath(window, {
            filters: [{ name: EVENT_FILES.name, extensions: [EVENT_FILES.extension] }],
          }));
        if (path === undefined) return null;
        return { name: basename(path), file: JSON.stringify(await readEventFile(path)) };
      },
    },

    'report.save': {
      schema: document.extend({ format: z.enum(FORMATS).exclude(['pdf']) }),
      handle: ({ title, format, text }) => saveAs(title, { name: FORMAT_WORDS[format], extension: format }, () => text),
    },
    'report.pdf': {
      schema: z.object({ title: document.shape.title, parts: z.array(z.string()) }),
      handle: ({ title, parts }, { signal, progress }) =>
        saveAs(title, { name: FORMAT_WORDS.pdf, extension: 'pdf' }, () => makePdf(parts, title, signal, progress)),
    },
    'list.read': {
      schema: z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
      handle: async ({ name, bytes }) => (await import('./lists')).readList(name, bytes),
    },
    'report.print': { schema: z.object({ html: z.string() }), handle: ({ html }, { signal }) => print(html, signal) },

    'backups.status': { schema: z.void(), handle: () => backups.status() },
    'backups.stop': { schema: z.void(), handle: () => backups.setFolder(null) },
    'backups.choose': {
      schema: z.void(),
      async handle() {
        const folder = await choosePath(window, { properties: ['openDirectory', 'createDirectory'] });
        if (folder !== undefined) await backups.setFolder(folder);
      },
    },
    'backups.run': {
      schema: z.object({ event: z.uuid().optional() }),
      handle: ({ event }) => backups.flush(event).then(() => backups.status()),
    },
  };
}
