import type { ReactNode } from 'react';
import { useState } from 'react';
import type { Draft } from '../../engine/floor/draft';
import { changeDraft, useAction, useBook } from '../records';
import { Button, Notice, toast, useShortcut } from '../ui';
import { saveDraft, showCall } from './actions';

/** Milliseconds that a save waits for the engine before it offers to go without. */
const PATIENCE = 100;

export interface Saving {
  readonly save: () => void;
  /** Why it was not saved, or what the judge should know before saving. */
  readonly notice: ReactNode;
}

export function useSave(draft: Draft, saved: string): Saving {
  const [outdatedBy, setOutdatedBy] = useState<string>();
  const [slow, setSlow] = useState<AbortController>();
  const { run, isPending, problem } = useAction(async () => {
    // A number field hands over what was typed only when it loses the focus.
    const focused = document.activeElement;
    if (focused instanceof HTMLInputElement && focused.closest('.number')) focused.blur();
    const hurry = new AbortController();
    const timer = setTimeout(() => setSlow(hurry), PATIENCE);
    const outcome = await saveDraft(draft.id, hurry.signal).finally(() => clearTimeout(timer));
    setOutdatedBy(outcome.outdatedBy);
    if (outcome.outdatedBy !== undefined) return;
    showCall(draft.id);
    toast(draft.table ? `${saved} for table ${draft.table}` : saved);
  });
  useShortcut('Ctrl+S', run);
  useShortcut('Ctrl+Enter', run);
  const saveWith = (changes: Partial<Draft>): void => {
    changeDraft(draft.id, changes);
    void run();
  };
  const isBehind = (useBook().calls.get(draft.id)?.history.length ?? 0) > draft.basedOn && !isPending;
  const notice = (
    <>
      {isBehind && (
        <Notice tone="warning">
          This call has changed since you began. Discard this to see how, or save to replace it.
        </Notice>
      )}
      {isPending && slow && draft.board && (
        <Notice>
          The engine is still working on this board.{' '}
          <Button size="small" onPress={() => slow.abort()}>
            Save now, without its answer
          </Button>
        </Notice>
      )}
      {outdatedBy !== undefined && (
        <Notice tone="warning">
          <p>
            <strong>Not saved: the answer has changed since you worded the ruling.</strong>
          </p>
          <p>
            Your ruling: <q>{draft.text}</q>
          </p>
          <p>The board now: {outdatedBy ? <q>{outdatedBy}</q> : 'no certain answer.'}</p>
          <div className="row">
            {outdatedBy && (
              <Button size="small" onPress={() => saveWith({ text: null })}>
                Save the board’s answer
              </Button>
            )}
            <Button size="small" onPress={() => saveWith({ wordedFor: outdatedBy })}>
              Save my ruling
            </Button>
          </div>
        </Notice>
      )}
      {problem && <Notice tone="danger">Not saved. {problem}</Notice>}
    </>
  );
  return { save: () => run(), notice };
}
