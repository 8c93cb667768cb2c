import { type ReactNode, useMemo } from 'react';
import type { Round } from '../../engine/floor/event';
import type { ExtendedTable } from '../../engine/floor/extension';
import { extendedTables, roundEnd } from '../../engine/floor/extension';
import { minuteOf } from '../../engine/floor/time';
import { type TableColumn, useBook, VirtualTable } from '../records';
import { Panel } from '../ui';

const COLUMNS: readonly TableColumn<ExtendedTable>[] = [
  { heading: 'Table', width: 60, cell: ({ table }) => <strong>{table}</strong> },
  {
    heading: 'Extra',
    cell: ({ minutes, mayOverlap, extraTurns }) =>
      [minutes && `${minutes} min`, mayOverlap && `${mayOverlap} twice?`, extraTurns && `${extraTurns} turns`]
        .filter(Boolean)
        .join(', '),
  },
  { heading: 'Ends', width: 66, cell: ({ endsAt }) => <span className="numeric">{minuteOf(endsAt)}</span> },
];

export function ExtensionsPanel({ round }: { readonly round: Round }): ReactNode {
  const book = useBook();
  const tables = useMemo(() => extendedTables(book, round), [book, round]);
  return (
    <Panel title={`Round ${round.round} extensions`} className={tables.length > 0 ? 'flush' : undefined}>
      {tables.length > 0 ? (
        <VirtualTable label="Extended tables" columns={COLUMNS} rows={tables} />
      ) : (
        <p className="muted">None. Every table ends at {minuteOf(roundEnd(round))}.</p>
      )}
    </Panel>
  );
}
