import type { ReactNode } from 'react';
import { describePool, describeSource, type ImportReport } from '../../../engine/library/report';
import { Button, Dialog, Notice } from '../../ui';
import { Paragraphs } from '../lookup/view';

function titleOf({ sources, refused }: ImportReport): string {
  if (sources.every(({ status }) => status === 'unchanged' || status === 'outranked'))
    return 'The library is unchanged';
  return refused.length > 0 ? 'The library was partly updated' : 'The library was updated';
}

export function ReportDialog({
  report,
  onClose,
}: {
  readonly report: ImportReport;
  readonly onClose: () => void;
}): ReactNode {
  const done = (
    <Button variant="primary" autoFocus onPress={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title={titleOf(report)} size="large" onClose={onClose} actions={done}>
      {report.refused.map(({ name, why }) => (
        <Notice key={name + why} tone="danger">
          <strong>{name}: not imported.</strong> {why}
        </Notice>
      ))}
      {report.pools.map((pool) => (
        <Notice key={pool.game} tone={pool.warnings.length > 0 ? 'warning' : 'success'}>
          <Paragraphs text={describePool(pool).join('\n')} />
        </Notice>
      ))}
      {report.sources.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: with focus, the keyboard can scroll a long report
        <table tabIndex={0} aria-label="Files" className="table">
          <tbody>
            {report.sources.map((source, at) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: one file can be imported twice
              <tr key={at}>
                <th scope="row">
                  {source.title}
                  <div className="sources-origin">{source.origin}</div>
                </th>
                <td>
                  <Paragraphs text={describeSource(source).join('\n')} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Dialog>
  );
}
