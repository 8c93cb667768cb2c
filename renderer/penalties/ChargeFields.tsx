import { type ReactNode, useMemo } from 'react';
import type { Charge, Enforcement } from '../../engine/floor/penalty';
import { circumstancesAt } from '../../engine/floor/penalty';
import { findInfraction, POLICIES } from '../../engine/floor/policy';
import { FAMILY_WORDS } from '../../engine/floor/words';
import { ComboBox, Select } from '../ui';

export type Chosen = Omit<Charge, 'day'>;

interface Props {
  readonly rules: Enforcement;
  readonly value: Chosen | undefined;
  readonly onChange: (charge: Chosen | undefined) => void;
  readonly autoFocus: boolean;
}

const USUAL = 'None of these';

/** The infraction, and any circumstance that changes its penalty at this level. */
export function ChargeFields({ rules: { game, level }, value, onChange, autoFocus }: Props): ReactNode {
  const options = useMemo(
    () =>
      POLICIES[game].infractions.map(({ id, name, family, section }) => ({
        id,
        label: name,
        detail: `${FAMILY_WORDS[family]} · ${section}`,
      })),
    [game],
  );
  const circumstances = value ? circumstancesAt(level, value.infraction).map(({ when }) => when) : [];
  function choose(id: unknown): void {
    const infraction = findInfraction(game, String(id));
    onChange(infraction && { infraction, circumstance: null });
  }
  return (
    <>
      <ComboBox
        label="Infraction"
        autoFocus={autoFocus}
        options={options}
        description={value?.infraction.summary}
        value={value?.infraction.id ?? null}
        onChange={choose}
      />
      {value && circumstances.length > 0 && (
        <Select
          label="Circumstances"
          options={[USUAL, ...circumstances].map((id) => ({ id, label: id }))}
          value={value.circumstance ?? USUAL}
          onChange={(when) => onChange({ ...value, circumstance: when === USUAL ? null : when })}
        />
      )}
    </>
  );
}
