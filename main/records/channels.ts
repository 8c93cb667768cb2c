import type { Format } from '../../engine/floor/report/formats';
import type { Time } from '../../engine/floor/time';
import type { Channel } from '../bridge/channel';

/** What the journal holds, for the database to compare itself with. */
export interface Inventory {
  /** Event id to the hashes of its entries. The event written to last comes first. */
  readonly events: Readonly<Record<string, readonly string[]>>;
  readonly deleted: readonly string[];
  /** Lines that could not be read, and were set aside. */
  readonly damaged: number;
  readonly isNewer: boolean;
}

export interface CopiedDrafts {
  readonly drafts: Json;
  readonly isNewer: boolean;
}

export interface BackupStatus {
  /** For showing to the judge. Null while backups are off. */
  readonly folder: string | null;
  readonly lastAt?: Time;
  readonly problem?: string;
}

/** How many parts of a PDF have been printed. */
export interface PrintStage {
  readonly done: number;
  readonly of: number;
}

/** Entries cross as JSON text, since the context bridge copies a large object graph slowly. */
type Json = string;
/** Null where the judge closed the dialog. */
type FileName = string | null;

export interface RecordsChannels {
  'journal.device': Channel<void, string>;
  'journal.inventory': Channel<void, Inventory>;
  'journal.read': Channel<{ event: string }, Json>;
  /** It takes all of them, or none. */
  'journal.append': Channel<{ event: string; entries: Json }, void>;
  'journal.delete': Channel<{ event: string }, void>;
  /** Removes IndexedDB's files, for the renderer to fill again from the journal. */
  'database.wipe': Channel<void, void>;

  'drafts.read': Channel<void, CopiedDrafts>;
  'drafts.put': Channel<{ draft: Json }, void>;
  'drafts.discard': Channel<{ id: string }, void>;

  'eventFile.save': Channel<{ title: string; text: string }, FileName>;
  /** Asks for a file and checks it, changing nothing. */
  'eventFile.open': Channel<void, { name: string; file: Json } | null>;

  'report.save': Channel<{ title: string; format: Exclude<Format, 'pdf'>; text: string }, FileName>;
  'report.pdf': Channel<{ title: string; parts: readonly string[] }, FileName, PrintStage>;
  /** A spreadsheet or a text file that a judge has chosen, as text. */
  'list.read': Channel<{ name: string; bytes: Uint8Array }, string>;
  'report.print': Channel<{ html: string }, boolean>;

  'backups.status': Channel<void, BackupStatus>;
  'backups.choose': Channel<void, void>;
  'backups.stop': Channel<void, void>;
  /** Makes up every backup that is behind, and that of `event` in any case. */
  'backups.run': Channel<{ event?: string }, BackupStatus>;
}
