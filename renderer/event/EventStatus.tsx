import type { ReactNode } from 'react';

export function EventStatus(): ReactNode {
  return null;
}
