import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState, Page } from '../ui';

export function PlayersScreen(): ReactNode {
  return (
    <Page title="Players">
      <EmptyState icon={Users} title="Nothing here yet" />
    </Page>
  );
}
