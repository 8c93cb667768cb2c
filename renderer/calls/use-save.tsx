import type { ReactNode } from 'react';
import type { Draft } from '../../engine/floor/draft';
import { useAction, useBook } from '../records';
import { Notice, toast, useShortcut } from '../ui';
import { saveDraft, showCall } from './actions';

export interface Saving {
  readonly save: () => void;
  /** Why it was not saved, or what the judge should know before saving. */
  readonly notice: ReactNode;
}

export function useSave(draft: Draft, saved: string): Saving {
  const { run, isPending, problem } = useAction(async () => {
    // A number field hands over what was typed only when it loses the focus.
    const focused = document.activeElement;
    if (focused instanceof HTMLInputElement && focused.closest('.number')) focused.blur();
    await saveDraft(draft.id);
    showCall(draft.id);
    toast(draft.table ? `${saved} for table ${draft.table}` : saved);
  });
  useShortcut('Ctrl+S', run);
  useShortcut('Ctrl+Enter', run);
  const isBehind = (useBook().calls.get(draft.id)?.history.length ?? 0) > draft.basedOn && !isPending;
  const notice = (
    <>
      {isBehind && (
        <Notice tone="warning">
          This call has changed since you began. Discard this to see how, or save to replace it.
        </Notice>
      )}
      {problem && <Notice tone="danger">Not saved. {problem}</Notice>}
    </>
  );
  return { save: () => run(), notice };
}
