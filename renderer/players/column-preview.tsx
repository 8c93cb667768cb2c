import type { ReactNode } from 'react';
import type { Column } from '../../engine/floor/roster/columns';
import { type Part, SEATS } from '../../engine/floor/roster/columns';
import type { Sheet } from '../../engine/floor/roster/sheet';
import { Select } from '../ui';

const PART_WORDS: Readonly<Record<Part, string>> = { name: 'Name', first: 'First name', last: 'Last name', id: 'Id' };

const COLUMN_OPTIONS: readonly { readonly id: Column; readonly label: string }[] = [
  { id: 'ignore', label: 'Leave out' },
  { id: 'table', label: 'Table' },
  ...SEATS.flatMap((seat) =>
    (Object.keys(PART_WORDS) as Part[]).map((part) => ({
      id: `${part} ${seat}` as const,
      label: seat === 1 ? PART_WORDS[part] : `${PART_WORDS[part]}, player ${seat}`,
    })),
  ),
];
const PREVIEW_ROWS = 6;

export function ColumnPreview({
  sheet,
  onChange,
}: {
  readonly sheet: Sheet;
  readonly onChange: (columns: Column[]) => void;
}): ReactNode {
  const { headings, columns, rows } = sheet;
  const positions = [...columns.keys()];
  const assign = (at: number, column: Column): void =>
    onChange(columns.map((held, index) => (index === at ? column : held === column ? 'ignore' : held)));
  return (
    <div className="import-preview">
      <table className="table" aria-label="Preview">
        <thead>
          <tr>
            {positions.map((at) => (
              <th key={at}>
                <Select
                  label={headings[at] || `Column ${at + 1}`}
                  options={COLUMN_OPTIONS}
                  value={columns[at] ?? null}
                  onChange={(column) => assign(at, column)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows.slice(0, PREVIEW_ROWS).entries()].map(([line, row]) => (
            <tr key={line}>
              {positions.map((at) => (
                <td key={at} className={columns[at] === 'ignore' ? 'muted' : undefined}>
                  {row[at]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
