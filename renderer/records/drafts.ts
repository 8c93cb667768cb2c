import type { Draft } from '../../engine/floor/draft';
import { revised } from '../../engine/floor/following';
import { storeDraft } from './draft-stores';
import { getRecords, setRecords, useRecords } from './store';

export const findDraft = (id: string): Draft | undefined => getRecords().drafts.find((draft) => draft.id === id);

export const useDraft = (id: string | undefined): Draft | undefined =>
  useRecords(({ drafts }) => drafts.find((draft) => draft.id === id));

export function putDraft(draft: Draft): void {
  setRecords({ drafts: [...getRecords().drafts.filter(({ id }) => id !== draft.id), draft] });
  storeDraft(draft.id, draft);
}

export function changeDraft(id: string, changes: Partial<Draft>): void {
  const draft = findDraft(id);
  if (draft) putDraft(revised(getRecords().book, draft, changes));
}

export function discardDraft(id: string): void {
  setRecords({ drafts: getRecords().drafts.filter((draft) => draft.id !== id) });
  storeDraft(id, null);
}

/** An open call follows what the record gains while it is open: pairings, a round clock or a merge. */
export function followRecord(): void {
  const { book, drafts, isOpening } = getRecords();
  if (isOpening) return;
  for (const draft of drafts) {
    const now = revised(book, draft);
    if (now === draft) continue;
    setRecords({ drafts: getRecords().drafts.map((other) => (other.id === now.id ? now : other)) });
    storeDraft(now.id, now);
  }
}
