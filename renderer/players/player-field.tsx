import type { ReactNode } from 'react';
import type { Person } from '../../engine/floor/entry';
import { personKey } from '../../engine/floor/names';
import { derivedId } from '../../engine/floor/seal';
import { getRecords } from '../records';
import { ComboBox } from '../ui';
import { findPlayers, useRoster } from './use-roster';

interface Props {
  readonly label: string;
  readonly value: Person | undefined;
  readonly onChange: (person: Person) => void;
  readonly autoFocus?: boolean;
  readonly hideLabel?: boolean;
}

/** One name typed twice on a laptop is one player. Typed on two laptops, it is for the head judge to say. */
export const typedPlayer = (name: string): Person => ({
  id: derivedId(`typed ${getRecords().device} ${personKey(name)}`),
  name,
});

/** Takes a player from the roster, or any name, which joins the roster when the call is saved. */
export function PlayerField({ value, onChange, ...field }: Props): ReactNode {
  const roster = useRoster();
  const name = value?.name ?? '';
  const listed = roster.find(({ id }) => id === value?.id);
  const namesakes = (typed: string): Person[] =>
    findPlayers(roster, typed).filter((player) => personKey(player.name) === personKey(typed));
  const options = findPlayers(roster, name)
    .slice(0, 8)
    .map(({ id, label, name, vendorId }) => ({ id, label, detail: (label === name && vendorId) || undefined }));

  function type(typed: string): void {
    const [only, another] = typed.trim() ? namesakes(typed) : [];
    onChange(only && !another ? { id: only.id, name: typed } : typedPlayer(typed));
  }
  function choose(id: unknown): void {
    const chosen = roster.find((player) => player.id === id);
    if (chosen) onChange({ id: chosen.id, name: chosen.name });
  }
  return (
    <ComboBox
      {...field}
      className="grow"
      allowsCustomValue
      isFiltered
      options={options}
      value={listed?.id ?? null}
      inputValue={listed && listed.label !== listed.name ? listed.label : name}
      onInputChange={type}
      onChange={choose}
      error={name && !listed && namesakes(name).length > 1 ? 'Players share this name. Choose one.' : undefined}
    />
  );
}
