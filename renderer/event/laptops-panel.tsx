import { Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { laptopName } from '../../engine/floor/merge';
import { chooseEventFile, exportEvent, type Incoming, useAction, useRecords } from '../records';
import { Button, Notice, Panel, toast, toastError } from '../ui';
import { Coverage } from './coverage';
import { MergeDialog } from './merge-dialog';

export function ExportButton(): ReactNode {
  const isEmpty = useRecords(({ book }) => book.entries.size === 0);
  const save = (): Promise<void> =>
    exportEvent().then((name) => {
      if (name) toast(`Saved ${name}`);
    }, toastError);
  return (
    <Button icon={Download} isDisabled={isEmpty} onPress={save}>
      Export event
    </Button>
  );
}

export function LaptopsPanel(): ReactNode {
  const device = useRecords((records) => records.device);
  const [incoming, setIncoming] = useState<Incoming | null>(null);
  const opening = useAction(async () => setIncoming(await chooseEventFile()));
  return (
    <Panel title="Laptops" actions={<span className="muted small">This is {laptopName(device)}</span>}>
      <Coverage />
      <div className="row wrap">
        <ExportButton />
        <Button icon={Upload} onPress={() => opening.run()}>
          {opening.isPending ? 'Checking the file…' : 'Import event file'}
        </Button>
      </div>
      {opening.problem && <Notice tone="danger">Nothing was imported. {opening.problem}</Notice>}
      {incoming && <MergeDialog incoming={incoming} onClose={() => setIncoming(null)} />}
    </Panel>
  );
}
