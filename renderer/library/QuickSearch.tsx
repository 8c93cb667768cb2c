import type { ReactNode } from 'react';

export function QuickSearch(): ReactNode {
  return null;
}
