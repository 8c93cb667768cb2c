import { type ReactNode, useState } from 'react';
import type { Penalty, Person } from '../../engine/floor/entry';
import { spectator } from '../../engine/floor/offences';
import { PlayerField } from '../players/player-field';
import { Segmented, TextField } from '../ui';

type Offender = Penalty['offender'];

interface Props {
  /** The players at the table. */
  readonly seated: readonly Person[];
  readonly value: Offender | undefined;
  readonly onChange: (offender: Offender | undefined) => void;
}

export function OffenderField({ seated, value, onChange }: Props): ReactNode {
  const [choice, setChoice] = useState(value?.id ?? 'other');
  const options = [
    ...seated.map(({ id, name }) => ({ id, label: name })),
    { id: 'other', label: seated.length > 0 ? 'Other player' : 'Player' },
    { id: 'spectator', label: 'Spectator' },
  ];
  function choose(id: string): void {
    const player = seated.find((person) => person.id === id);
    setChoice(id);
    onChange(player && { ...player, spectator: false });
  }
  return (
    <>
      <Segmented label="Who" options={options} value={choice} onChange={choose} />
      {choice === 'other' && (
        <div className="row">
          <PlayerField
            label="Player’s name"
            autoFocus={seated.length === 0}
            value={value}
            onChange={(person) => onChange({ ...person, spectator: false })}
          />
        </div>
      )}
      {choice === 'spectator' && (
        <TextField label="Spectator’s name" value={value?.name ?? ''} onChange={(name) => onChange(spectator(name))} />
      )}
    </>
  );
}
