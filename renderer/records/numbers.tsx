import type { ReactNode } from 'react';
import { LIMITS } from '../../engine/floor/entry';
import { NumberField } from '../ui';
import type { NumberFieldProps } from '../ui/fields';

interface Props<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

type CountProps = Props<number> & Pick<NumberFieldProps, 'label' | 'hideLabel' | 'isDisabled' | 'className'>;

/** A number that is never missing: emptied, it goes to its least. */
export function CountField({
  min = 1,
  max,
  onChange,
  ...field
}: CountProps & { readonly min?: number; readonly max: number }): ReactNode {
  return (
    <NumberField
      className="narrow"
      {...field}
      minValue={min}
      maxValue={max}
      onChange={(value) => onChange(value || min)}
    />
  );
}

/** A call need not be in any round. */
export function RoundField({ value, onChange }: Props<number | null>): ReactNode {
  return (
    <NumberField
      label="Round"
      className="narrow"
      minValue={1}
      maxValue={LIMITS.rounds}
      value={value ?? Number.NaN}
      onChange={(round) => onChange(round || null)}
    />
  );
}
