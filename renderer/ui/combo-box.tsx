import { ChevronDown } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import {
  ComboBox as AriaComboBox,
  type ComboBoxProps as AriaComboBoxProps,
  Button,
  Group,
  Input,
} from 'react-aria-components';
import { fieldProps, Labelled, type LabelProps } from './labelled';
import { type Option, OptionList } from './options';

export interface ComboBoxProps
  extends LabelProps,
    Omit<AriaComboBoxProps<Option>, 'className' | 'children' | 'items' | 'defaultItems'> {
  readonly options: readonly Option[];
  /** True where `options` already match what was typed. Otherwise those that contain it are shown. */
  readonly isFiltered?: boolean;
  readonly inputRef?: Ref<HTMLInputElement>;
}

export function ComboBox({ options, isFiltered, inputRef, ...props }: ComboBoxProps): ReactNode {
  return (
    <AriaComboBox {...props} {...fieldProps(props)} {...(isFiltered ? { items: options } : { defaultItems: options })}>
      <Labelled {...props}>
        <Group className="input-group">
          <Input ref={inputRef} placeholder={props.placeholder} />
          <Button>
            <ChevronDown aria-hidden size={16} />
          </Button>
        </Group>
      </Labelled>
      <OptionList />
    </AriaComboBox>
  );
}
