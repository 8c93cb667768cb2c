import { HardDrive } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { minuteOf } from '../../engine/floor/time';
import type { BackupStatus } from '../../main/records/channels';
import { ask } from '../bridge';
import { getRecords, useAction } from '../records';
import { Button, Notice, Panel, toastError } from '../ui';

function backUp(): Promise<BackupStatus> {
  const { book } = getRecords();
  return book.entries.size > 0 ? ask('backups.run', { event: book.id }) : ask('backups.status');
}

export function BackupsPanel(): ReactNode {
  const [status, setStatus] = useState<BackupStatus>({ folder: null });
  useEffect(() => void ask('backups.status').then(setStatus, toastError), []);
  const {
    run,
    isPending,
    problem = status.problem,
  } = useAction(async (first?: 'backups.choose' | 'backups.stop') => {
    if (first) await ask(first);
    setStatus(await backUp());
  });
  return (
    <Panel title="Backups">
      <p className="written">
        {status.folder ?? 'Off. Choose a folder, such as one on a USB stick.'}
        <span className="muted small event-path">
          {status.lastAt
            ? `Last backed up at ${minuteOf(status.lastAt)}.`
            : 'The last five copies are kept, each made within two minutes of a change.'}{' '}
          To restore one, import it.
        </span>
      </p>
      {problem && <Notice tone="danger">The backup failed. {problem}</Notice>}
      <div className="row wrap">
        <Button icon={HardDrive} onPress={() => run('backups.choose')}>
          Choose a folder
        </Button>
        {status.folder && (
          <>
            <Button onPress={() => run()}>{isPending ? 'Backing up…' : 'Back up now'}</Button>
            <Button variant="quiet" onPress={() => run('backups.stop')}>
              Turn off
            </Button>
          </>
        )}
      </div>
    </Panel>
  );
}
