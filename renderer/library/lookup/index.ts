import type { ComponentType } from 'react';
import { deferred } from '../../deferred';
import type { LookupProps } from './lookup';

export type { LookupProps };

export const LookupDialog: ComponentType<LookupProps & { readonly onClose: () => void }> = deferred(
  async () => (await import('./lookup')).LookupDialog,
);

export const LookupPage: ComponentType<LookupProps> = deferred(async () => (await import('./lookup')).Lookup);
