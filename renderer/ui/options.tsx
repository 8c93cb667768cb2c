import type { ReactNode } from 'react';
import { ListBox, ListBoxItem, Popover, Text } from 'react-aria-components';

export interface Option<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  /** Shown beside the label, muted. */
  readonly detail?: string;
}

/** The list that drops from a Select or ComboBox. */
export function OptionList({ options }: { readonly options?: readonly Option[] }): ReactNode {
  return (
    <Popover className="popover" offset={4}>
      <ListBox className="options" items={options}>
        {({ id, label, detail }: Option) => (
          <ListBoxItem id={id} textValue={label} className="option">
            <Text slot="label">{label}</Text>
            {detail && (
              <Text slot="description" className="muted small">
                {detail}
              </Text>
            )}
          </ListBoxItem>
        )}
      </ListBox>
    </Popover>
  );
}
