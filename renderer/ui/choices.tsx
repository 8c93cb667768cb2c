import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Checkbox as AriaCheckbox, type CheckboxProps, Radio, RadioGroup } from 'react-aria-components';
import { fieldProps, Labelled, type LabelProps } from './labelled';
import type { Option } from './options';

export function Checkbox({
  children,
  ...props
}: Omit<CheckboxProps, 'children'> & { readonly children: ReactNode }): ReactNode {
  return (
    <AriaCheckbox {...props} className="checkbox">
      <span className="checkbox-box">
        <Check aria-hidden size={14} strokeWidth={3} />
      </span>
      {children}
    </AriaCheckbox>
  );
}

export interface SegmentedProps<Id extends string> extends LabelProps {
  readonly options: readonly Option<Id>[];
  readonly value: Id | null;
  readonly onChange: (value: Id) => void;
  readonly isDisabled?: boolean;
}

/** One of a few options, all in view. */
export function Segmented<Id extends string>({ options, onChange, ...props }: SegmentedProps<Id>): ReactNode {
  return (
    <RadioGroup {...props} {...fieldProps(props)} orientation="horizontal" onChange={(id) => onChange(id as Id)}>
      <Labelled {...props}>
        <div className="segmented">
          {options.map(({ id, label }) => (
            <Radio key={id} value={id} className="segment">
              {label}
            </Radio>
          ))}
        </div>
      </Labelled>
    </RadioGroup>
  );
}
