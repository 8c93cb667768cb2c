import type { ComponentType } from 'react';
import { deferred } from '../deferred';
import type { SavedBoardProps } from './SavedBoard';
import type { WorkbenchProps } from './Workbench';

export { isEmpty } from '../../engine/entry/draft';
export { draftRuling } from './draft-ruling';
export { focusEntryLine } from './entry/focus';
export { linesEntered } from './entry/queue';
export { EXAMPLES, type Example } from './examples';

export const SavedBoard: ComponentType<SavedBoardProps> = deferred(
  async () => (await import('./SavedBoard')).SavedBoard,
);
export const Workbench: ComponentType<WorkbenchProps> = deferred(async () => (await import('./Workbench')).Workbench);
