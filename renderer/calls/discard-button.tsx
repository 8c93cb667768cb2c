import { type ReactNode, useState } from 'react';
import type { Draft } from '../../engine/floor/draft';
import { discardDraft, RecordDialog } from '../records';
import { Button } from '../ui';

/** Asks first, unless there is nothing to lose. */
export function DiscardButton({ draft }: { readonly draft: Draft }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const hasWork = draft.text || draft.board || draft.penalties.length > 0;
  const discard = async (): Promise<void> => discardDraft(draft.id);
  return (
    <>
      <Button variant="quiet" onPress={hasWork ? () => setAsking(true) : discard}>
        Discard
      </Button>
      {isAsking && (
        <RecordDialog
          title="Discard this work?"
          confirm="Discard"
          isDangerous
          onConfirm={discard}
          onClose={() => setAsking(false)}
        >
          <p>
            {draft.purpose === 'rule' ? 'Nothing about this call will be kept.' : 'The saved ruling stays as it is.'}
          </p>
        </RecordDialog>
      )}
    </>
  );
}
