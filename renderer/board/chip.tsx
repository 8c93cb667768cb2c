import type { ReactNode } from 'react';

export interface ChipProps {
  readonly isOn: boolean;
  readonly onPress: () => void;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A small toggle. It is a plain button because there are many, and all are redrawn at each edit. */
export function Chip({ isOn, onPress, className = '', children }: ChipProps): ReactNode {
  return (
    <button type="button" className={`chip ${className}`} aria-pressed={isOn} onClick={onPress}>
      {children}
    </button>
  );
}
