import { Hourglass } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { EmptyState } from '../ui';
import { useRecords } from './store';

export const useIsOpening = (): boolean => useRecords(({ isOpening }) => isOpening);

export function Opening(): ReactNode {
  return <EmptyState icon={Hourglass} title="Opening the records…" />;
}

/** Holds a screen back until the calls have been read, so that it never shows part of the record as the whole. */
export function whenOpen(Screen: ComponentType): ComponentType {
  return function WhenOpen() {
    return useIsOpening() ? <Opening /> : <Screen />;
  };
}
