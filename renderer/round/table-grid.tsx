import { Check, Eye } from 'lucide-react';
import { type MouseEvent, memo, type ReactNode } from 'react';
import type { TableState } from '../../engine/floor/entry';
import type { RoundTable } from '../../engine/floor/round/tables';
import { useNow } from '../records';
import { countdown } from './countdown';

export const STATE_WORDS: Readonly<Record<TableState, string>> = {
  in: 'Result in',
  watched: 'Judge watching',
  playing: 'Playing',
};

interface TileProps extends Pick<RoundTable, 'table' | 'state' | 'extension' | 'extraTurns'> {
  readonly left: string;
  readonly watcher: string | undefined;
}

const Tile = memo(({ table, state, left, extension, extraTurns, watcher }: TileProps) => {
  const extra = [extension > 0 && `+${extension} min`, extraTurns > 0 && `+${extraTurns} turns`]
    .filter(Boolean)
    .join(' ');
  return (
    <button
      type="button"
      tabIndex={-1}
      value={table}
      className={`table-tile ${state}${extraTurns > 0 ? ' wide' : ''}`}
      title={watcher}
      aria-label={[`Table ${table}`, STATE_WORDS[state], watcher, state !== 'in' && extra].filter(Boolean).join(', ')}
    >
      <strong>{table}</strong>
      {state === 'in' && <Check aria-hidden size={12} />}
      {state === 'watched' && <Eye aria-hidden size={14} />}
      {state !== 'in' && <span className={left.startsWith('+') ? 'overtime' : undefined}>{left}</span>}
      {state !== 'in' && extra && <small>{extra}</small>}
    </button>
  );
});

interface Props {
  readonly label: string;
  readonly tables: readonly RoundTable[];
  readonly onPress: (table: string) => void;
}

/** The keyboard's way to a table is to type its number, so a thousand tiles are not a thousand stops of Tab. */
export function TableGrid({ label, tables, onPress }: Props): ReactNode {
  const now = useNow();
  const clocks = new Map(
    [...new Set(tables.map(({ endsAt }) => endsAt))].map((endsAt) => [endsAt, endsAt && countdown(endsAt, now)]),
  );
  const press = ({ target }: MouseEvent): void => {
    const tile = (target as Element).closest('button');
    if (tile) onPress(tile.value);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: one listener for all of its buttons
    <fieldset aria-label={label} className="table-grid numeric" onClick={press}>
      {tables.map(({ table, state, extension, extraTurns, endsAt, marked }) => (
        <Tile
          key={table}
          {...{ table, state, extension, extraTurns }}
          left={(state !== 'in' && clocks.get(endsAt)) || ''}
          watcher={state === 'watched' ? marked?.by : undefined}
        />
      ))}
    </fieldset>
  );
}
