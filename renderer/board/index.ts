export { isEmpty } from '../../engine/entry/draft';
export { draftRuling } from './draft-ruling';
export { focusEntryLine } from './entry/EntryLine';
export { linesEntered } from './entry/use-entry';
export { EXAMPLES, type Example } from './examples';
export { SavedBoard } from './SavedBoard';
export { Workbench } from './Workbench';
