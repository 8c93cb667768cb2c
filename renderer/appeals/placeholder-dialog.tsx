import { type ReactNode, useState } from 'react';
import { newDraft } from '../../engine/floor/draft';
import { placeholderActs } from '../../engine/floor/saving';
import { getRecords, now, RecordDialog, RoundField, record } from '../records';
import { TextField } from '../ui';

export function PlaceholderDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [draft, setDraft] = useState(() => newDraft(getRecords().book, crypto.randomUUID(), now()));
  const [ruledBy, setRuledBy] = useState('');
  const log = (): Promise<void> => record(...placeholderActs(getRecords().book, draft, ruledBy.trim()));
  return (
    <RecordDialog
      title="Appeal from another laptop"
      confirm="Log appeal"
      isDisabled={!draft.table.trim() || !ruledBy.trim()}
      onConfirm={log}
      onClose={onClose}
    >
      <p className="muted">
        Note the ruling in short and hear the appeal now. After a merge, join this to the floor judge’s own record.
      </p>
      <div className="fields">
        <TextField
          label="Table"
          className="narrow"
          autoFocus
          value={draft.table}
          onChange={(table) => setDraft({ ...draft, table })}
        />
        <RoundField value={draft.round} onChange={(round) => setDraft({ ...draft, round })} />
        <TextField label="Floor judge" className="grow" value={ruledBy} onChange={setRuledBy} />
      </div>
      <TextField
        label="The ruling, in short"
        value={draft.text ?? ''}
        onChange={(text) => setDraft({ ...draft, text })}
      />
      <TextField label="Grounds" value={draft.reason} onChange={(reason) => setDraft({ ...draft, reason })} />
    </RecordDialog>
  );
}
