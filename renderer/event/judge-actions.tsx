import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Judge, UNNAMED_JUDGE } from '../../engine/floor/entry';
import { laptopName } from '../../engine/floor/merge';
import { unsignedEntries } from '../../engine/floor/people';
import { counted } from '../../engine/floor/words';
import { listJudge, RecordDialog, record, useBook } from '../records';
import { Button, IconButton, Menu, Notice, Select, TextField, toastError } from '../ui';

const replace = (judge: string, by: string | null, device: string | null = null): Promise<void> =>
  record({ body: { type: 'judge-replaced', judge, device, by } });

export function JudgeActions({ judge }: { readonly judge: Judge }): ReactNode {
  const others = useBook().event.judges.filter(({ id }) => id !== judge.id);
  const [name, setName] = useState<string>();
  const [kept, setKept] = useState<string | null>();
  const actions = [
    { label: 'Rename…', onAction: () => setName(judge.name) },
    { label: 'Join to another judge…', isDisabled: others.length === 0, onAction: () => setKept(null) },
    { label: 'Remove from the list', onAction: () => replace(judge.id, null).catch(toastError) },
  ];
  return (
    <>
      <Menu actions={actions}>
        <IconButton icon={Ellipsis} size="small" label={`Put ${judge.name} right`} />
      </Menu>
      {name !== undefined && (
        <RecordDialog
          title={`Rename ${judge.name}`}
          confirm="Rename"
          isDisabled={!name.trim()}
          onConfirm={() => listJudge({ ...judge, name: name.trim() })}
          onClose={() => setName(undefined)}
        >
          <TextField
            label="Name"
            autoFocus
            value={name}
            onChange={setName}
            description="Their rulings show the new name."
          />
        </RecordDialog>
      )}
      {kept !== undefined && (
        <RecordDialog
          title={`Who is ${judge.name}?`}
          confirm="Join"
          isDisabled={!kept}
          onConfirm={() => replace(judge.id, kept)}
          onClose={() => setKept(undefined)}
        >
          <Select
            label="The same person as"
            options={others.map(({ id, name }) => ({ id, label: name }))}
            value={kept}
            onChange={setKept}
          />
        </RecordDialog>
      )}
    </>
  );
}

/** Rulings that were given before their judge said who she is. */
export function Unsigned(): ReactNode {
  const book = useBook();
  const { judges } = book.event;
  return unsignedEntries(book).map(([device, count]) => (
    <Notice key={device} tone="warning">
      <div className="row">
        <span className="grow">
          {laptopName(device)} has {counted(count, 'entry', 'entries')} with no judge’s name.
        </span>
        <Menu
          actions={judges.map(({ id, name }) => ({
            label: name,
            onAction: () => replace(UNNAMED_JUDGE.id, id, device).catch(toastError),
          }))}
        >
          <Button size="small" isDisabled={judges.length === 0}>
            Say whose
          </Button>
        </Menu>
      </div>
    </Notice>
  ));
}
