import type { BrowserWindow } from 'electron';
import type { OpenedFiles } from './opened-files/opened-files';

/** What a feature's handlers may use of the running app. */
export interface Host {
  readonly dataDir: string;
  /** Holds the built page, which phones are served too. */
  readonly pagesFolder: string;
  /** The parent of any dialog. */
  readonly window: BrowserWindow;
  readonly openedFiles: OpenedFiles;
}
