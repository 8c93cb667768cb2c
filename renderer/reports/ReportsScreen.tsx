import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState, Page } from '../ui';

export function ReportsScreen(): ReactNode {
  return (
    <Page title="Reports">
      <EmptyState icon={FileText} title="Nothing here yet" />
    </Page>
  );
}
