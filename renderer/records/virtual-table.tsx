import { IS_PHONE } from '../device';
import './records.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef } from 'react';
import { useLocation } from 'wouter';

export interface TableColumn<Row> {
  readonly heading: string;
  /** In pixels, or as a share. Columns without one share what is left. */
  readonly width?: number | `${number}%`;
  /** Left out on a phone. */
  readonly isMinor?: boolean;
  readonly cell: (row: Row) => ReactNode;
}

interface Props<Row> {
  readonly label: string;
  readonly columns: readonly TableColumn<Row>[];
  readonly rows: readonly Row[];
  /** Where a click on the row leads. One of its cells should hold the same link, for the keyboard. */
  readonly href?: (row: Row) => string;
}

const ROW_HEIGHT = 40;

/** Draws only the rows in view, so that thousands open as fast as ten. */
export function VirtualTable<Row>({ label, columns: all, rows, href }: Props<Row>): ReactNode {
  const columns = IS_PHONE ? all.filter(({ isMinor }) => !isMinor) : all;
  const scroller = useRef<HTMLDivElement>(null);
  const [location, navigate] = useLocation();
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  const items = virtual.getVirtualItems();
  const padding = {
    paddingTop: items[0]?.start ?? 0,
    paddingBottom: virtual.getTotalSize() - (items.at(-1)?.end ?? 0),
  };
  return (
    <div ref={scroller} className="virtual-table">
      <div style={padding}>
        <table className="table" aria-label={label} aria-rowcount={rows.length + 1}>
          <thead>
            <tr>
              {columns.map(({ heading, width }) => (
                <th key={heading} style={IS_PHONE ? undefined : { width }}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {items.map(({ index }) => {
              const row = rows[index] as Row;
              return (
                <tr
                  key={index}
                  aria-rowindex={index + 2}
                  aria-current={href?.(row) === location || undefined}
                  onClick={(event) => href && !(event.target as Element).closest('a, label') && navigate(href(row))}
                >
                  {columns.map(({ heading, cell }) => (
                    <td key={heading}>{cell(row)}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </div>
  );
}
