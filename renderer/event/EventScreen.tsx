import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState, Page } from '../ui';

export function EventScreen(): ReactNode {
  return (
    <Page title="Event">
      <EmptyState icon={CalendarDays} title="Nothing here yet" />
    </Page>
  );
}
