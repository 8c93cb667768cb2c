import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState, Page } from '../ui';

export function AppealsScreen(): ReactNode {
  return (
    <Page title="Appeals">
      <EmptyState icon={Scale} title="Nothing here yet" />
    </Page>
  );
}
