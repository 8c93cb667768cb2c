import { Minus, Plus } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import {
  NumberField as AriaNumberField,
  type NumberFieldProps as AriaNumberFieldProps,
  TextField as AriaTextField,
  type TextFieldProps as AriaTextFieldProps,
  Button,
  Group,
  Input,
  TextArea,
} from 'react-aria-components';
import { fieldProps, Labelled, type LabelProps } from './labelled';

export interface TextFieldProps extends LabelProps, Omit<AriaTextFieldProps, 'className' | 'children'> {
  /** Makes it a text area of this many lines. */
  readonly rows?: number;
  readonly inputRef?: Ref<HTMLInputElement & HTMLTextAreaElement>;
}

export function TextField({ rows, inputRef, ...props }: TextFieldProps): ReactNode {
  const control = { className: 'input', placeholder: props.placeholder, ref: inputRef };
  return (
    <AriaTextField {...props} {...fieldProps(props)}>
      <Labelled {...props}>{rows ? <TextArea {...control} rows={rows} /> : <Input {...control} />}</Labelled>
    </AriaTextField>
  );
}

export interface NumberFieldProps extends LabelProps, Omit<AriaNumberFieldProps, 'className' | 'children'> {}

/** Whole numbers. An empty field has the value NaN. */
export function NumberField(props: NumberFieldProps): ReactNode {
  return (
    <AriaNumberField formatOptions={{ maximumFractionDigits: 0, useGrouping: false }} {...props} {...fieldProps(props)}>
      <Labelled {...props}>
        <Group className="input-group number">
          <Button slot="decrement">
            <Minus aria-hidden size={14} />
          </Button>
          <Input placeholder={props.placeholder} />
          <Button slot="increment">
            <Plus aria-hidden size={14} />
          </Button>
        </Group>
      </Labelled>
    </AriaNumberField>
  );
}
