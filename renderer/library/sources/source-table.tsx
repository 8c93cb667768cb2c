import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { describeCounts, fullTitle, type SourceSummary } from '../../../engine/library/catalogue';
import { isSuperseded, staleness } from '../../../engine/library/staleness';
import { Badge, Button, Dialog, IconButton } from '../../ui';
import { removeSource } from './jobs';

function Status({
  source,
  sources,
}: {
  readonly source: SourceSummary;
  readonly sources: readonly SourceSummary[];
}): ReactNode {
  if (isSuperseded(source, sources)) return <Badge>Superseded</Badge>;
  const why = source.partial ?? staleness(source, Date.now());
  if (!why) return source.format === 'reference' ? <Badge>Reference</Badge> : <Badge tone="success">Recent</Badge>;
  return (
    <>
      <Badge tone="warning">{source.partial ? 'Partial' : 'May be stale'}</Badge>
      <div className="muted small">{why}</div>
    </>
  );
}

export function SourceTable({
  sources,
  isBusy,
}: {
  readonly sources: readonly SourceSummary[];
  readonly isBusy: boolean;
}): ReactNode {
  const [removing, setRemoving] = useState<SourceSummary | null>(null);
  const cardsFirst = sources.toSorted(
    (a, b) => Number(a.holds === 'document') - Number(b.holds === 'document') || a.title.localeCompare(b.title),
  );
  return (
    <>
      <table className="table sources-table">
        <thead>
          <tr>
            <th>Source</th>
            <th>Dated</th>
            <th>Status</th>
            <th>
              <span className="visually-hidden">Remove</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {cardsFirst.map((source) => (
            <tr key={source.id}>
              <th scope="row">
                {source.title} {source.version !== source.date && source.version}
                <div className="sources-origin">
                  {describeCounts(source.counts)} · {source.origin}
                </div>
              </th>
              <td className="numeric">
                {source.date ?? (source.downloaded ? source.importedAt.slice(0, 10) : 'No date')}
              </td>
              <td>
                <Status source={source} sources={sources} />
              </td>
              <td>
                <IconButton
                  icon={Trash2}
                  size="small"
                  label={`Remove ${fullTitle(source)}`}
                  isDisabled={isBusy}
                  onPress={() => setRemoving(source)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {removing && <RemoveDialog source={removing} onClose={() => setRemoving(null)} />}
    </>
  );
}

function RemoveDialog({
  source,
  onClose,
}: {
  readonly source: SourceSummary;
  readonly onClose: () => void;
}): ReactNode {
  const remove = (): void => {
    onClose();
    void removeSource(source.id);
  };
  const actions = (
    <>
      <Button onPress={onClose}>Keep it</Button>
      <Button variant="danger" onPress={remove}>
        Remove
      </Button>
    </>
  );
  return (
    <Dialog title={`Remove ${fullTitle(source)}?`} onClose={onClose} actions={actions}>
      <p>Getting it back takes the file or a network. Saved rulings do not change.</p>
    </Dialog>
  );
}
