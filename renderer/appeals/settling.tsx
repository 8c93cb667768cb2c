import { type ReactNode, useState } from 'react';
import type { Call } from '../../engine/floor/call';
import type { MisjudgedUpgrade } from '../../engine/floor/matters';
import { minuteOf } from '../../engine/floor/time';
import { callPlace, ENTRY_WORDS, entryNote } from '../../engine/floor/words';
import { VersionView } from '../calls/call-history';
import { RecordDialog, record } from '../records';
import { Panel, Segmented, TextField } from '../ui';

export function RivalsDialog({ call, onClose }: { readonly call: Call; readonly onClose: () => void }): ReactNode {
  const [keep, setKeep] = useState<string | null>(null);
  const [reason, setReason] = useState('');
  const options = call.rivals.map(({ hash, judge }, index) => ({ id: hash, label: `${index + 1}. ${judge.name}` }));
  const confirm = (): Promise<void> =>
    record({ on: call.id, body: { type: 'conflict-settled', keep: keep ?? '', reason: reason.trim() } });
  return (
    <RecordDialog
      title={`Settle ${callPlace(call.details)}`}
      size="large"
      confirm="Settle"
      isDisabled={!keep || !reason.trim()}
      onConfirm={confirm}
      onClose={onClose}
    >
      <div className="halves">
        {call.rivals.map((entry, index) => (
          <Panel
            key={entry.hash}
            title={`${index + 1}. ${ENTRY_WORDS[entry.body.type]} by ${entry.judge.name} at ${minuteOf(entry.at)}`}
          >
            <VersionView entry={entry} />
            <p className="muted written">Reason: {entryNote(entry)}</p>
          </Panel>
        ))}
      </div>
      <Segmented
        label="Which stands"
        options={options}
        value={keep}
        onChange={setKeep}
        description="The other stays in the call’s history."
      />
      <TextField label="Reason" value={reason} onChange={setReason} />
    </RecordDialog>
  );
}

export function WaiveDialog({
  upgrade: { call, penalty },
  onClose,
}: {
  readonly upgrade: MisjudgedUpgrade;
  readonly onClose: () => void;
}): ReactNode {
  const [reason, setReason] = useState('');
  const confirm = (): Promise<void> =>
    record({ on: call.id, body: { type: 'upgrade-waived', penalty: penalty.id, reason: reason.trim() } });
  return (
    <RecordDialog
      title="Let the penalty stand"
      confirm="Let it stand"
      isDisabled={!reason.trim()}
      onConfirm={confirm}
      onClose={onClose}
    >
      <TextField label="Reason" autoFocus value={reason} onChange={setReason} />
    </RecordDialog>
  );
}
