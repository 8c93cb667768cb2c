import type { ReactNode } from 'react';
import { Button, Dialog, Notice } from '../ui';
import { useAction } from './use-action';

export interface RecordDialogProps {
  readonly title: string;
  /** The main button's label. */
  readonly confirm: string;
  readonly onConfirm: () => Promise<unknown>;
  readonly onClose: () => void;
  readonly isDisabled?: boolean;
  readonly isDangerous?: boolean;
  readonly size?: 'medium' | 'large';
  readonly children: ReactNode;
}

/** Closes once its work is on disk. After a failure it stays, with all that was typed and the reason. */
export function RecordDialog({
  confirm,
  onConfirm,
  isDisabled,
  isDangerous,
  children,
  ...dialog
}: RecordDialogProps): ReactNode {
  const { run, isPending, problem } = useAction(() => onConfirm().then(dialog.onClose));
  const actions = (
    <>
      <Button onPress={dialog.onClose}>Cancel</Button>
      <Button type="submit" variant={isDangerous ? 'danger' : 'primary'} isDisabled={isDisabled || isPending}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} onSubmit={run} actions={actions}>
      {children}
      {problem && <Notice tone="danger">{problem}</Notice>}
    </Dialog>
  );
}
