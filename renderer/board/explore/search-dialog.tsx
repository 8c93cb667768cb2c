import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Dialog, EmptyState, Notice } from '../../ui';
import type { Asked } from '../../use-ask';
import { useBench } from '../bench';

export interface SearchDialogProps<Found> {
  readonly title: string;
  readonly search: Asked<unknown, Found>;
  readonly children: (found: Found) => ReactNode;
}

/** Shows what a search finds. Closing it cancels the search, since its asker is then gone. */
export function SearchDialog<Found>({
  title,
  search: { reply, error },
  children,
}: SearchDialogProps<Found>): ReactNode {
  const { show } = useBench();
  const close = (): void => show(null);
  return (
    <Dialog title={title} size="large" onClose={close}>
      {error !== undefined ? (
        <Notice tone="danger">The search failed, and your board is as it was. {error}</Notice>
      ) : reply !== undefined ? (
        children(reply)
      ) : (
        <div role="status" className="searching">
          <EmptyState icon={LoaderCircle} title="Working it out…" actions={<Button onPress={close}>Cancel</Button>} />
        </div>
      )}
    </Dialog>
  );
}
