import type { ComponentType } from 'react';
import { deferred } from '../deferred';
import type { SavedBoardProps } from './saved-board';
import type { WorkbenchProps } from './workbench';

export { isEmpty } from '../../engine/entry/draft';
export { draftRuling } from './draft-ruling';
export { focusEntryLine } from './entry/focus';
export { linesEntered } from './entry/queue';
export { EXAMPLES, type Example } from './examples';

export const SavedBoard: ComponentType<SavedBoardProps> = deferred(
  async () => (await import('./saved-board')).SavedBoard,
);
export const Workbench: ComponentType<WorkbenchProps> = deferred(async () => (await import('./workbench')).Workbench);
