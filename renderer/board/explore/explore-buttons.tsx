import { IS_PHONE } from '../../device';
import './explore.css';
import { ArrowUpDown, GitBranch, ListVideo, Split } from 'lucide-react';
import { type ComponentType, memo, type ReactNode } from 'react';
import { Button, useShortcut } from '../../ui';
import { useBench, useBenchActions } from '../bench';
import { OrderDialog } from './order-dialog';
import { OutcomesDialog } from './outcomes-dialog';
import { TimelineDialog } from './timeline-dialog';
import { WhatIf } from './what-if';

const EXPLORATIONS = [
  { label: 'Every outcome', keys: 'Alt+E', icon: Split, dialog: OutcomesDialog },
  { label: 'Does order matter?', keys: 'Alt+O', icon: ArrowUpDown, dialog: OrderDialog },
  { label: 'What if', keys: 'Alt+W', icon: GitBranch, dialog: WhatIf },
  { label: 'Timeline', keys: 'Alt+T', icon: ListVideo, dialog: TimelineDialog },
] as const;

export function ExploreButtons(): ReactNode {
  const isDisabled = !useBench().result;
  return !IS_PHONE && EXPLORATIONS.map((each) => <ExploreButton key={each.label} {...each} isDisabled={isDisabled} />);
}

type Props = (typeof EXPLORATIONS)[number] & { readonly isDisabled: boolean };

const ExploreButton: ComponentType<Props> = memo(function ExploreButton({
  label,
  keys,
  icon,
  dialog: Dialog,
  isDisabled,
}: Props) {
  const { show } = useBenchActions();
  const open = (): void => show(isDisabled ? null : <Dialog />);
  useShortcut(keys, open);
  return (
    <Button
      variant="quiet"
      icon={icon}
      isDisabled={isDisabled}
      aria-label={label}
      aria-keyshortcuts={keys}
      onPress={open}
    >
      <span className="explore-label">{label}</span>
    </Button>
  );
});
