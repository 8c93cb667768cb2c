import { useRoute } from 'wouter';
import type { AttachedRule } from '../../engine/floor/entry';
import { changeDraft, findDraft, useRecords } from '../records';

export function attachRule(id: string, { document, version, number }: AttachedRule): void {
  const others = findDraft(id)?.rules.filter((rule) => rule.document !== document || rule.number !== number) ?? [];
  changeDraft(id, { rules: [...others, { document, version, number }] });
}

/** Attaches a rule to the ruling being written: the one on screen, or else the one last worked on. Null if there is none. */
export function useAttachRule(): ((rule: AttachedRule) => void) | null {
  const [, params] = useRoute('/:section/:id');
  const id = useRecords(({ drafts }) => (drafts.find((draft) => draft.id === params?.id) ?? drafts.at(-1))?.id);
  return id === undefined ? null : (rule) => attachRule(id, rule);
}
