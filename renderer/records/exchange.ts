import { addEntries, type Book } from '../../engine/floor/book';
import { carryOver } from '../../engine/floor/carry-over';
import { type EventFile, makeEventFile } from '../../engine/floor/event-file';
import { laptopName, type MergePreview, previewMerge } from '../../engine/floor/merge';
import { readEntry } from '../../engine/floor/reading';
import { ask } from '../bridge';
import { now } from './clock';
import { putDraft } from './drafts';
import { loadBook, show } from './events';
import { noteMerge } from './mishaps';
import { append, changeDesk, keepEntries } from './save';
import { getRecords, inTurn, type Records, setRecords, wholeBook } from './store';

/** A file that has passed every check, and waits for the judge's word. */
export interface Incoming {
  readonly name: string;
  readonly file: EventFile;
  /** The file's event as this laptop has it, which need not be the open one. */
  readonly before: Book;
  readonly preview: MergePreview;
}

/** Gives the file's name, or null if the judge cancelled. */
export function exportEvent(): Promise<string | null> {
  const { book, device } = getRecords();
  const entries = Array.from(book.entries.values(), ({ written }) => written);
  const text = makeEventFile({ event: book.id, device, exportedAt: now(), entries });
  return ask('eventFile.save', { title: `${book.event.settings?.name ?? 'Event'} - ${laptopName(device)}`, text });
}

export async function chooseEventFile(): Promise<Incoming | null> {
  const opened = await ask('eventFile.open');
  if (!opened) return null;
  const file: EventFile = JSON.parse(opened.file);
  const book = await wholeBook();
  const before = book.id === file.event ? book : await loadBook(file.event);
  return { name: opened.name, file, before, preview: previewMerge(before, file.entries.map(readEntry)) };
}

/** Copies an event's calls, saved and open, into the one now on screen. The first keeps its saved calls too. */
export async function bringAlong({ book: loose, drafts, desk }: Records): Promise<void> {
  const { book } = getRecords();
  await append(carryOver(loose, book.id).filter(({ hash }) => !book.entries.has(hash)));
  for (const draft of drafts) putDraft({ ...draft, event: book.id });
  await changeDesk({ judge: desk.judge });
}

export function mergeEventFile({ name, file, before, preview }: Incoming, bringsCalls: boolean): Promise<void> {
  return inTurn(async () => {
    await noteMerge(file.event, name);
    await keepEntries(file.event, preview.entries);
    const open = getRecords();
    const { book } = open;
    if (book.id !== file.event) await show(preview.merged);
    else setRecords({ book: book === before ? preview.merged : addEntries(book, preview.entries) });

    const time = now();
    // A third laptop counts as merged only if the file brought news of it.
    const devices = new Set([file.device, ...preview.entries.map(({ device }) => device)]);
    await changeDesk({
      merging: undefined,
      mergedAt: { ...getRecords().desk.mergedAt, ...Object.fromEntries([...devices].map((device) => [device, time])) },
    });
    if (bringsCalls) await bringAlong(open);
  });
}
