import type { Draft } from '../../engine/floor/draft';
import { toast } from '../ui';
import { database } from './database';
import { getRecords, setRecords, useRecords } from './store';

/** A draft's id to its latest state that is not yet on disk, or to null where it is to go. */
const unstored = new Map<string, Draft | null>();
let isStoring = false;
let hasWarned = false;

/** Writes only the latest state whenever the disk is free, so that typing never queues up writes. */
async function store(id: string, draft: Draft | null): Promise<void> {
  unstored.set(id, draft);
  if (isStoring || getRecords().locked) return;
  isStoring = true;
  for (const [next, state] of unstored) {
    unstored.delete(next);
    try {
      await (state ? database.drafts.put(state) : database.drafts.delete(next));
      hasWarned = false;
    } catch {
      if (!hasWarned) toast('Open calls cannot be written to disk. They stay here until the app closes.', 'warning');
      hasWarned = true;
    }
  }
  isStoring = false;
}

export const findDraft = (id: string): Draft | undefined => getRecords().drafts.find((draft) => draft.id === id);

export const useDraft = (id: string | undefined): Draft | undefined =>
  useRecords(({ drafts }) => drafts.find((draft) => draft.id === id));

export function putDraft(draft: Draft): void {
  setRecords({ drafts: [...getRecords().drafts.filter(({ id }) => id !== draft.id), draft] });
  void store(draft.id, draft);
}

export function changeDraft(id: string, changes: Partial<Draft>): void {
  const draft = findDraft(id);
  if (draft) putDraft({ ...draft, ...changes });
}

export function discardDraft(id: string): void {
  setRecords({ drafts: getRecords().drafts.filter((draft) => draft.id !== id) });
  void store(id, null);
}
