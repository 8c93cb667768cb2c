import { Gavel } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState, Page } from '../ui';

export function CallsScreen(): ReactNode {
  return (
    <Page title="Calls">
      <EmptyState icon={Gavel} title="Nothing here yet" />
    </Page>
  );
}
