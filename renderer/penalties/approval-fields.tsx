import type { ReactNode } from 'react';
import type { Judge } from '../../engine/floor/entry';
import { useBook } from '../records';
import { Select, TextField } from '../ui';

export interface Approval {
  readonly approvedBy: Judge | undefined;
  readonly reason: string;
}

interface Props {
  readonly value: Approval;
  readonly onChange: (approval: Approval) => void;
}

/** What a departure from the standard penalty needs (TR 701.1.k, IPG 1). */
export function ApprovalFields({ value, onChange }: Props): ReactNode {
  const headJudges = useBook().event.judges.filter(({ role }) => role === 'head');
  return (
    <div className="fields">
      <Select
        label="Head judge who approved"
        className="penalty-approver"
        options={headJudges.map(({ id, name }) => ({ id, label: name }))}
        value={value.approvedBy?.id ?? null}
        onChange={(chosen) => onChange({ ...value, approvedBy: headJudges.find(({ id }) => id === chosen) })}
        error={headJudges.length === 0 ? 'Add the head judge under Event first.' : undefined}
      />
      <TextField
        label="Reason for departing"
        className="grow"
        value={value.reason}
        onChange={(reason) => onChange({ ...value, reason })}
      />
    </div>
  );
}
