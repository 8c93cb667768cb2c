import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState, Page } from '../ui';

export function LibraryScreen(): ReactNode {
  return (
    <Page title="Rules & cards">
      <EmptyState icon={BookOpen} title="Nothing here yet" />
    </Page>
  );
}
