import type { LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import {
  Button as AriaButton,
  type ButtonProps as AriaButtonProps,
  Tooltip,
  TooltipTrigger,
} from 'react-aria-components';
import { keyWords } from './shortcuts';

interface BaseProps extends Omit<AriaButtonProps, 'children' | 'className'> {
  readonly variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  readonly size?: 'small' | 'medium' | 'large';
  readonly ref?: Ref<HTMLButtonElement>;
}

export interface ButtonProps extends BaseProps {
  readonly icon?: LucideIcon;
  /** Shown on the button; bind it with `useShortcut`. */
  readonly keys?: string;
  readonly children: ReactNode;
}

export function Button({
  variant = 'secondary',
  size = 'medium',
  icon: Icon,
  keys,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <AriaButton {...props} className={`button ${variant} ${size}`}>
      {Icon && <Icon aria-hidden size={16} />}
      {children}
      {keys && <kbd aria-hidden>{keyWords(keys)}</kbd>}
    </AriaButton>
  );
}

export interface IconButtonProps extends BaseProps {
  readonly icon: LucideIcon;
  /** Its name for a screen reader, and its tooltip. */
  readonly label: string;
}

export function IconButton({
  variant = 'quiet',
  size = 'medium',
  icon: Icon,
  label,
  ...props
}: IconButtonProps): ReactNode {
  return (
    <TooltipTrigger delay={500}>
      <AriaButton {...props} aria-label={label} className={`button icon-only ${variant} ${size}`}>
        <Icon aria-hidden size={size === 'small' ? 15 : 18} />
      </AriaButton>
      <Tooltip className="tooltip" offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}
