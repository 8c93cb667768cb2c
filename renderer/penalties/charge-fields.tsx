import { type ReactNode, useMemo } from 'react';
import type { ByLevel } from '../../engine/core/policy';
import { type Charge, circumstancesAt, type Enforcement } from '../../engine/floor/penalty';
import { findInfraction, POLICIES, sectionNumber } from '../../engine/floor/policy';
import { FAMILY_WORDS, SANCTION_WORDS } from '../../engine/floor/words';
import { CitationLink } from '../library';
import { ComboBox, Segmented } from '../ui';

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
  const { book, version } = POLICIES[game].document;
  const circumstances = value ? circumstancesAt(level, value.infraction) : [];
  const option = (when: string, sanction: ByLevel) => ({
    id: when,
    label: `${when}: ${SANCTION_WORDS[sanction[level] ?? 'none']}`,
  });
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
        value={value?.infraction.id ?? null}
        onChange={choose}
      />
      {value && (
        <p className="muted small">
          {value.infraction.summary}{' '}
          {/* Judging at Regular has no numbers, and the guide's remedies do not apply there. */}
          {level !== 'regular' && (
            <CitationLink
              game={game}
              book={book}
              citation={{ number: sectionNumber(value.infraction.section), version, summary: value.infraction.summary }}
            >
              Read {value.infraction.section}
            </CitationLink>
          )}
        </p>
      )}
      {value && circumstances.length > 0 && (
        <Segmented
          label="Circumstances"
          className="penalty-circumstances"
          options={[
            ...circumstances.map(({ when, sanction }) => option(when, sanction)),
            option(USUAL, value.infraction.base),
          ]}
          value={value.circumstance ?? USUAL}
          onChange={(when) => onChange({ ...value, circumstance: when === USUAL ? null : when })}
        />
      )}
    </>
  );
}
