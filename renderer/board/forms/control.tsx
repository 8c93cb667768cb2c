import type { ReactNode } from 'react';
import { LIMITS } from '../../../engine/core/fields';
import { Checkbox, NumberField, Segmented, Select, TextField } from '../../ui';
import type { Field, Values } from './field';
import { Amounts, CardName, Counters, Group, NONE, Pairs, Several, Words } from './inputs';

interface ControlProps {
  readonly field: Field;
  readonly values: Values;
  readonly onChange: (changes: Values) => void;
}

export function Control({ field, values, onChange }: ControlProps): ReactNode {
  const { key, label, parse = (id) => id } = field;
  const set = (value: unknown): void => onChange({ [key]: value });
  // A field's type says what its key holds.
  const bound = { label, value: values[key] as undefined, onChange: set };
  const text = { ...bound, value: String(values[key] ?? '') };

  switch (field.type) {
    case 'card':
      return <CardName {...bound} />;
    case 'text':
      return <TextField {...text} />;
    case 'paragraph':
      return <TextField {...text} className="wide" rows={3} />;
    case 'words':
      return <Words {...bound} />;
    case 'counters':
      return <Counters {...bound} />;
    case 'several': {
      const picked = [values[key] ?? []].flat().map(String);
      const onPicked = (ids: readonly string[]): void => set(ids.map(parse));
      return <Several label={label} options={field.options} value={picked} onChange={onPicked} />;
    }
    case 'amounts':
      return <Amounts {...bound} options={field.options} />;
    case 'pairs':
      return <Pairs {...bound} options={field.options} partners={field.partners} parse={parse} />;
    case 'number': {
      const onNumber = (value: number): void => set(Number.isNaN(value) ? undefined : value);
      return (
        <NumberField
          label={label}
          minValue={field.min ?? 0}
          maxValue={LIMITS.number}
          value={Number(values[key] ?? Number.NaN)}
          onChange={onNumber}
        />
      );
    }
    case 'one': {
      const { options, isRequired } = field;
      const value = values[key] === undefined ? null : String(values[key]);
      const pick = (id: string): void => set(id === NONE.id ? undefined : parse(id));
      const isBrief = isRequired && options.map((option) => option.label).join('').length < 16 && options.length > 1;
      if (isBrief) return <Segmented label={label} options={options} value={value} onChange={pick} />;
      return (
        <Select
          label={label}
          placeholder={NONE.label}
          options={isRequired ? options : [NONE, ...options]}
          value={value}
          onChange={pick}
        />
      );
    }
    case 'flag':
      return (
        <div className="wide">
          <Checkbox isSelected={values[key] === true} onChange={(isOn) => set(isOn || undefined)}>
            {label}
          </Checkbox>
        </div>
      );
    case 'flags':
      return (
        <Group label={label}>
          <div className="picks spaced">
            {field.options.map(({ id, label }) => (
              <Checkbox
                key={id}
                isSelected={values[id] === true}
                onChange={(isOn) => onChange({ [id]: isOn || undefined })}
              >
                {label}
              </Checkbox>
            ))}
          </div>
        </Group>
      );
  }
}
