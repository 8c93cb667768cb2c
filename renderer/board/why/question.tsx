import { type ReactNode, useRef, useState } from 'react';
import type { ButtonProps } from 'react-aria-components';
import type { Choice } from '../../../engine/core/result';
import { withAnswer } from '../../../engine/entry/edit';
import { labelOf } from '../../../engine/entry/roster';
import { Button, Checkbox, ComboBox, NumberField, TextField, useShortcut } from '../../ui';
import { useBench } from '../bench';
import { focusEntryLine } from '../entry/focus';

const MOST_BUTTONS = 8;

interface ControlProps {
  readonly choice: Choice;
  readonly options: readonly { readonly id: string; readonly label: string }[];
  readonly onAnswer: (values: readonly string[]) => void;
}

/** The engine's question, and the means to give the answer that the player gave. */
export function Question({ choice }: { readonly choice: Choice }): ReactNode {
  const { roster, isEditable, edit } = useBench();
  const controls = useRef<HTMLDivElement>(null);
  const [isStanding, setIsStanding] = useState(false);
  useShortcut('Alt+Q', () =>
    controls.current?.querySelector<HTMLElement>('input, button:not([tabindex="-1"])')?.focus(),
  );

  const label = (id: string): string => {
    const given = choice.labels[id] ?? id;
    return given === id || given.endsWith(` (${id})`) ? labelOf(roster, id) : given;
  };
  const options = choice.options.map((id) => ({ id, label: label(id) }));
  const onAnswer = (values: readonly string[]): void => {
    // The button that had focus is about to go.
    if (!controls.current?.closest('[role=dialog]')) focusEntryLine();
    edit((draft) => withAnswer(draft, choice, values, isStanding));
  };

  const isLong = choice.open || options.length > MOST_BUTTONS;
  const Control = choice.isNumber
    ? Count
    : choice.key.kind === 'divide'
      ? Division
      : choice.max > 1
        ? Several
        : isLong
          ? Word
          : One;
  const namesChooser = new RegExp(`\\b${choice.by.replace(/\W/g, '.')}\\b`, 'i').test(choice.question);
  return (
    <div className="question">
      <p className="answer-first">
        {!namesChooser && (choice.by === 'judge' ? 'For you to find out: ' : `${choice.by} chooses: `)}
        {choice.question}
      </p>
      {isEditable ? (
        <div ref={controls} className="row wrap">
          <Control choice={choice} options={options} onAnswer={onAnswer} />
          {choice.recurs && (
            <Checkbox isSelected={isStanding} onChange={setIsStanding}>
              The same each time
            </Checkbox>
          )}
        </div>
      ) : (
        options.length > 0 && <p>Options: {options.map((option) => option.label).join('; ')}</p>
      )}
    </div>
  );
}

/** With the focus on any of its buttons, an option's number picks it. */
function One({ choice, options, onAnswer }: ControlProps): ReactNode {
  const answers = [
    ...options.map(({ id, label }) => ({ label, values: [id] })),
    ...(choice.min === 0 ? [{ label: 'None', values: [] }] : []),
  ];
  const pickByNumber: ButtonProps['onKeyDown'] = (event) => {
    const picked = answers[Number(event.key) - 1];
    if (!picked) return event.continuePropagation();
    // Or the digit would be typed into the entry line, where the focus goes next.
    event.preventDefault();
    onAnswer(picked.values);
  };
  return answers.map(({ label, values }, index) => (
    <Button key={values.join()} keys={String(index + 1)} onKeyDown={pickByNumber} onPress={() => onAnswer(values)}>
      {label}
    </Button>
  ));
}

function Count({ onAnswer }: ControlProps): ReactNode {
  const [text, setText] = useState('');
  const isCount = /^\d{1,3}$/.test(text.trim());
  const answer = (): unknown => isCount && onAnswer([text.trim()]);
  return (
    <>
      <TextField
        label="The number"
        hideLabel
        inputMode="numeric"
        placeholder="A number"
        value={text}
        onChange={setText}
        onKeyDown={(event) => (event.key === 'Enter' ? answer() : event.continuePropagation())}
      />
      <Button variant="primary" isDisabled={!isCount} onPress={answer}>
        Answer
      </Button>
    </>
  );
}

function Word({ choice, options, onAnswer }: ControlProps): ReactNode {
  const [text, setText] = useState('');
  const typed = text.trim().toLowerCase();
  const spellings = [
    typed,
    typed.replace(/s$/, ''),
    typed.replace(/es$/, ''),
    typed.replace(/ves$/, 'f'),
    typed.replace(/ies$/, 'y'),
  ];
  const listed = spellings.map((one) => options.find(({ label }) => label.toLowerCase() === one)?.id).find(Boolean);
  const value = listed ?? (choice.open ? text.trim() : '');
  return (
    <>
      <ComboBox
        label="Their answer"
        hideLabel
        className="grow"
        options={options}
        allowsCustomValue
        inputValue={text}
        onInputChange={setText}
        onChange={(id) => id !== null && onAnswer([String(id)])}
        onKeyDown={({ key, target }) => {
          const isOnOption = target instanceof Element && target.hasAttribute('aria-activedescendant');
          if (key === 'Enter' && value && !isOnOption) onAnswer([value]);
        }}
      />
      <Button variant="primary" isDisabled={!value && choice.min > 0} onPress={() => onAnswer(value ? [value] : [])}>
        Answer
      </Button>
    </>
  );
}

/** The order of picking is kept, since some questions ask for an order. */
function Several({ choice: { min, max }, options, onAnswer }: ControlProps): ReactNode {
  const [picked, setPicked] = useState<readonly string[]>([]);
  const toggle = (id: string): void =>
    setPicked(picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id]);
  return (
    <>
      {options.map(({ id, label }) => (
        <Button
          key={id}
          aria-pressed={picked.includes(id)}
          variant={picked.includes(id) ? 'primary' : 'secondary'}
          onPress={() => toggle(id)}
        >
          {picked.includes(id) && `${picked.indexOf(id) + 1}. `}
          {label}
        </Button>
      ))}
      <Button
        variant="primary"
        isDisabled={picked.length < min || picked.length > max}
        onPress={() => onAnswer(picked)}
      >
        Answer with {min === max ? min : `${min} to ${max}`}
      </Button>
    </>
  );
}

function Division({ choice: { max }, options, onAnswer }: ControlProps): ReactNode {
  const [shares, setShares] = useState<Readonly<Record<string, number>>>({});
  const values = options.flatMap(({ id }) => Array<string>(shares[id] || 0).fill(id));
  return (
    <>
      {options.map(({ id, label }) => (
        <NumberField
          key={id}
          label={label}
          minValue={0}
          maxValue={max}
          placeholder="0"
          value={shares[id] ?? Number.NaN}
          onChange={(share) => setShares({ ...shares, [id]: share })}
        />
      ))}
      {/* Never disabled: the last share counts only once Tab has left it, and Tab must land here. */}
      <Button variant="primary" onPress={() => onAnswer(values)}>
        Answer ({values.length} of {max})
      </Button>
    </>
  );
}
