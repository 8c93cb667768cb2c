import './explore.css';
import { ArrowUpDown, GitBranch, ListVideo, Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, useShortcut } from '../../ui';
import { useBench } from '../bench';
import { OrderDialog } from './OrderDialog';
import { OutcomesDialog } from './OutcomesDialog';
import { TimelineDialog } from './TimelineDialog';
import { WhatIf } from './WhatIf';

const EXPLORATIONS = [
  { label: 'Every outcome', keys: 'Alt+E', icon: Split, dialog: OutcomesDialog },
  { label: 'Does order matter?', keys: 'Alt+O', icon: ArrowUpDown, dialog: OrderDialog },
  { label: 'What if', keys: 'Alt+W', icon: GitBranch, dialog: WhatIf },
  { label: 'Timeline', keys: 'Alt+T', icon: ListVideo, dialog: TimelineDialog },
] as const;

export function ExploreButtons(): ReactNode {
  return EXPLORATIONS.map((exploration) => <ExploreButton key={exploration.label} {...exploration} />);
}

function ExploreButton({ label, keys, icon, dialog: Dialog }: (typeof EXPLORATIONS)[number]): ReactNode {
  const { result, show } = useBench();
  const open = (): void => result && show(<Dialog />);
  useShortcut(keys, open);
  return (
    <Button variant="quiet" icon={icon} isDisabled={!result} aria-keyshortcuts={keys} onPress={open}>
      {label}
    </Button>
  );
}
