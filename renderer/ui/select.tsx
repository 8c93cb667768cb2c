import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Select as AriaSelect, Button, SelectValue } from 'react-aria-components';
import { fieldProps, Labelled, type LabelProps } from './labelled';
import { type Option, OptionList } from './options';

export interface SelectProps<Id extends string> extends LabelProps {
  readonly options: readonly Option<Id>[];
  readonly value: Id | null;
  readonly onChange: (value: Id) => void;
  readonly isDisabled?: boolean;
  readonly isRequired?: boolean;
  readonly autoFocus?: boolean;
}

export function Select<Id extends string>({ options, onChange, ...props }: SelectProps<Id>): ReactNode {
  return (
    <AriaSelect
      placeholder="Choose…"
      {...props}
      {...fieldProps(props)}
      onChange={(id) => id !== null && onChange(id as Id)}
    >
      <Labelled {...props}>
        <Button className="input select">
          <SelectValue>{({ selectedText, defaultChildren }) => selectedText || defaultChildren}</SelectValue>
          <ChevronDown aria-hidden size={16} />
        </Button>
      </Labelled>
      <OptionList options={options} />
    </AriaSelect>
  );
}
