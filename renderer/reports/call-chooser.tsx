import { type ReactNode, useMemo, useState } from 'react';
import type { Call } from '../../engine/floor/call';
import { findCalls } from '../../engine/floor/search';
import { callPlace } from '../../engine/floor/words';
import { type TableColumn, useBook, VirtualTable } from '../records';
import { Checkbox, TextField } from '../ui';

interface Props {
  readonly chosen: readonly string[];
  readonly onChange: (chosen: readonly string[]) => void;
}

export function CallChooser({ chosen, onChange }: Props): ReactNode {
  const book = useBook();
  const [text, setText] = useState('');
  const calls = useMemo(() => findCalls(book, { text }), [book, text]);
  const column: TableColumn<Call> = {
    heading: `${chosen.length} chosen`,
    cell: ({ id, details, ruling }) => (
      <Checkbox
        isSelected={chosen.includes(id)}
        onChange={(isChosen) => onChange(isChosen ? [...chosen, id] : chosen.filter((other) => other !== id))}
      >
        {callPlace(details)} <span className="muted">{ruling.text}</span>
      </Checkbox>
    ),
  };
  return (
    <>
      <TextField label="Find calls" hideLabel placeholder="Find calls" value={text} onChange={setText} />
      <VirtualTable label="Calls to include" columns={[column]} rows={calls} />
    </>
  );
}
