import type { ReactNode } from 'react';
import type { ButtonProps } from 'react-aria-components';
import { Button } from '../ui';

interface Props {
  readonly options: readonly { readonly key: string; readonly label: string; readonly choose: () => void }[];
  readonly onBack: () => void;
}

/** A row of answers, each of which is one key. */
export function Keyed({ options, onBack }: Props): ReactNode {
  const onKeyDown: ButtonProps['onKeyDown'] = (event) => {
    const act = event.key === 'Backspace' ? onBack : options.find(({ key }) => key === event.key.toUpperCase())?.choose;
    if (!act || event.ctrlKey || event.metaKey) return event.continuePropagation();
    event.preventDefault();
    act();
  };
  return (
    <div className="row wrap">
      {options.map(({ key, label, choose }, index) => (
        <Button key={key} size="large" keys={key} autoFocus={index === 0} onKeyDown={onKeyDown} onPress={choose}>
          {label}
        </Button>
      ))}
    </div>
  );
}
