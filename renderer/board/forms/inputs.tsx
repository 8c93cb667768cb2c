import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../../engine/core/fields';
import { Button, ComboBox, NumberField, type Option, Select, TextField } from '../../ui';
import { useAsk } from '../../use-ask';
import { useBench } from '../bench';
import { Chip } from '../chip';
import { plain } from './field';

interface Props<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
}

interface WithOptions {
  readonly options: readonly Option[];
}

export function Group({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <fieldset className="wide">
      <legend className="label">{label}</legend>
      {children}
    </fieldset>
  );
}

export function CardName({ label, value = '', onChange }: Props<string>): ReactNode {
  const { draft } = useBench();
  const { reply = [] } = useAsk('library.cardNames', value.trim() ? { game: draft.game, query: value } : null);
  const typed = Object.keys(draft.cards ?? {}).filter((name) => name.toLowerCase().includes(value.toLowerCase()));
  const found = reply.filter(({ name }) => !typed.includes(name));
  return (
    <ComboBox
      label={label}
      className="wide"
      placeholder="Start typing a name"
      autoFocus
      isFiltered
      allowsCustomValue
      allowsEmptyCollection
      options={[...plain(typed), ...found.map(({ name, detail }) => ({ id: name, label: name, detail }))]}
      inputValue={value}
      onInputChange={onChange}
      onChange={(name) => name !== null && onChange(String(name))}
    />
  );
}

/** Keeps its own text, so that a comma can be typed before the word after it. */
export function Words({ label, value = [], onChange }: Props<readonly string[]>): ReactNode {
  const [text, setText] = useState(value.join(', '));
  const change = (typed: string): void => {
    setText(typed);
    onChange(
      typed
        .split(/[,;]/)
        .map((word) => word.trim())
        .filter(Boolean),
    );
  };
  return <TextField label={label} placeholder="Separated by commas" value={text} onChange={change} />;
}

export function Several({ label, options, value = [], onChange }: Props<readonly string[]> & WithOptions): ReactNode {
  return (
    <Group label={label}>
      <div className="picks">
        {options.map(({ id, label }) => (
          <Chip
            key={id}
            isOn={value.includes(id)}
            onPress={() => onChange(value.includes(id) ? value.filter((each) => each !== id) : [...value, id])}
          >
            {value.includes(id) && <strong>{value.indexOf(id) + 1}. </strong>}
            {label}
          </Chip>
        ))}
        {options.length === 0 && <span className="muted">Nothing is on the board yet.</span>}
      </div>
    </Group>
  );
}

type ByName<Value> = Readonly<Record<string, Value>>;

function withEntry<Value>(table: ByName<Value>, key: string, value: Value | undefined): ByName<Value> {
  const { [key]: _old, ...others } = table;
  return value === undefined ? others : { ...table, [key]: value };
}

export function Amounts({
  label,
  options,
  value = {},
  onChange,
  children,
}: Props<ByName<number>> & WithOptions & { readonly children?: ReactNode }): ReactNode {
  return (
    <Group label={label}>
      <div className="form-grid">
        {options.map(({ id, label }) => (
          <NumberField
            key={id}
            label={label}
            minValue={0}
            maxValue={LIMITS.number}
            value={value[id] ?? Number.NaN}
            onChange={(amount) => onChange(withEntry(value, id, Number.isNaN(amount) ? undefined : amount))}
          />
        ))}
        {children}
      </div>
    </Group>
  );
}

export function Counters({ value = {}, ...props }: Props<ByName<number>>): ReactNode {
  const [kind, setKind] = useState('');
  const kinds = plain([...new Set(['+1/+1', '-1/-1', 'loyalty', ...Object.keys(value)])]);
  const add = (): void => {
    props.onChange({ ...value, [kind.trim().toLowerCase()]: 1 });
    setKind('');
  };
  return (
    <Amounts {...props} value={value} options={kinds}>
      <div className="row bottom">
        <TextField label="Another kind" className="grow" value={kind} onChange={setKind} />
        <Button isDisabled={!kind.trim()} onPress={add}>
          Add kind
        </Button>
      </div>
    </Amounts>
  );
}

export const NONE: Option = { id: '(none)', label: '—' };

export function Pairs({
  label,
  options,
  partners,
  parse,
  value = {},
  onChange,
}: Props<ByName<unknown>> &
  WithOptions & { readonly partners: readonly Option[]; readonly parse: (id: string) => unknown }): ReactNode {
  if (options.length === 0 || partners.length === 0) return null;
  return (
    <Group label={label}>
      <div className="form-grid">
        {options.map(({ id, label }) => (
          <Select
            key={id}
            label={label}
            options={[NONE, ...partners]}
            value={String([value[id]].flat()[0] ?? NONE.id)}
            onChange={(partner) => onChange(withEntry(value, id, partner === NONE.id ? undefined : parse(partner)))}
          />
        ))}
      </div>
    </Group>
  );
}
