import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';

export interface MenuAction {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly isDisabled?: boolean;
  readonly onAction: () => void;
}

export interface MenuProps {
  readonly actions: readonly MenuAction[];
  /** The button that opens it. */
  readonly children: ReactNode;
}

export function Menu({ actions, children }: MenuProps): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className="popover" offset={4}>
        <AriaMenu className="options">
          {actions.map(({ label, icon: Icon, ...item }) => (
            <MenuItem key={label} {...item} textValue={label} className="option menu-item">
              {Icon && <Icon aria-hidden size={16} />}
              {label}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
