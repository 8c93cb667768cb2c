import { accessSync, constants } from 'node:fs';
import { app } from 'electron';
import { dataDir } from './data-dir';

/** Two instances would write to one journal, so only the one that holds the lock may. */

function isWritable(): boolean {
  try {
    accessSync(dataDir(), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The lock is a file. Where none can be made, the app opens without it, so that rulings can be read and exported. */
export function isSecondInstance(): boolean {
  return !app.requestSingleInstanceLock() && isWritable();
}

/** Throws unless this instance holds the lock, or can take it now. */
export function needLock(): void {
  if (app.hasSingleInstanceLock() || app.requestSingleInstanceLock()) return;
  throw new Error(isWritable() ? 'Floorjudge is open in another window.' : 'The disk is read-only.');
}
