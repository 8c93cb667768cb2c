import { Scale, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { hearsAppeals, isPending } from '../../engine/floor/appeal';
import type { Call } from '../../engine/floor/call';
import { type Judge, LIMITS } from '../../engine/floor/entry';
import { appealExtension, appealedAt } from '../../engine/floor/extension';
import { reopenCall } from '../calls/actions';
import { CallClock } from '../calls/call-clock';
import { IS_PHONE } from '../device';
import { JudgeDialog } from '../event/judge-dialog';
import { CountField, discardDraft, getRecords, now, RecordDialog, record, useJudge } from '../records';
import { Button, Segmented, TextField, toastError } from '../ui';

interface Props {
  readonly call: Call;
}
type DialogProps = Props & { readonly onClose: () => void };

async function hear({ id, appeal }: Call): Promise<void> {
  if (appeal.state === 'appealed') await record({ on: id, body: { type: 'review-started' } });
  const call = getRecords().book.calls.get(id);
  if (call) reopenCall(call, 'decide');
}

/** The next steps of an appeal that the statechart allows. */
export function AppealActions({ call }: Props): ReactNode {
  const judge = useJudge();
  const [dialog, setDialog] = useState<'appeal' | 'withdraw' | 'judge'>();
  const close = (): void => setDialog(undefined);
  const hearAs = ({ role }: Judge): unknown => (hearsAppeals(role) ? hear(call).catch(toastError) : setDialog('judge'));
  return (
    <>
      {call.appeal.allows({ type: 'appeal-made', role: judge.role }) && (
        <Button icon={Scale} onPress={() => setDialog('appeal')}>
          Appeal
        </Button>
      )}
      {isPending(call.appeal) && (
        <>
          <CallClock since={appealedAt(call)} />
          <Button icon={Undo2} onPress={() => setDialog('withdraw')}>
            Withdraw appeal
          </Button>
          {(!IS_PHONE || hearsAppeals(judge.role)) && (
            <Button icon={Scale} onPress={() => hearAs(judge)}>
              Hear appeal
            </Button>
          )}
        </>
      )}
      {dialog === 'appeal' && <AppealDialog call={call} onClose={close} />}
      {dialog === 'withdraw' && <WithdrawDialog call={call} onClose={close} />}
      {dialog === 'judge' && (
        <JudgeDialog
          roles={['head', 'appeals']}
          why="Only the head judge or an appeals judge hears an appeal."
          onChosen={hearAs}
          onClose={close}
        />
      )}
    </>
  );
}

function AppealDialog({ call, onClose }: DialogProps): ReactNode {
  const players = call.details.players.map(({ id, name }) => ({ id, name }));
  const [by, setBy] = useState<string | null>(null);
  const [grounds, setGrounds] = useState('');
  const appeal = (): Promise<void> =>
    record({
      on: call.id,
      body: { type: 'appeal-made', by: players.find(({ id }) => id === by) ?? null, grounds: grounds.trim() },
    });
  return (
    <RecordDialog title="Appeal this ruling" confirm="Log appeal" onConfirm={appeal} onClose={onClose}>
      {players.length > 0 && (
        <Segmented
          label="Who appeals"
          options={players.map(({ id, name }) => ({ id, label: name }))}
          value={by}
          onChange={setBy}
        />
      )}
      <TextField
        label="Grounds"
        autoFocus
        value={grounds}
        onChange={setGrounds}
        description="The time until the appeal is decided is added to the extension."
      />
    </RecordDialog>
  );
}

function WithdrawDialog({ call, onClose }: DialogProps): ReactNode {
  const { id } = call;
  const [extension, setExtension] = useState(() => appealExtension(getRecords().book, call, now()));
  const withdraw = (): Promise<void> =>
    record({ on: id, body: { type: 'appeal-withdrawn', extension } }).then(() => discardDraft(id));
  return (
    <RecordDialog title="Withdraw the appeal" confirm="Withdraw" onConfirm={withdraw} onClose={onClose}>
      <p>The ruling stands as it was given.</p>
      <CountField label="Extension (min)" min={0} max={LIMITS.minutes} value={extension} onChange={setExtension} />
    </RecordDialog>
  );
}
