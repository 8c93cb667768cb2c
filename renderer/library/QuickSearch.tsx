import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, useShortcut } from '../ui';
import { LookupDialog, type LookupProps } from './lookup/Lookup';
import { sharedState, useShared } from './shared-state';

type Request = Pick<LookupProps, 'start' | 'game'>;

const requested = sharedState<Request | null>(null);

/** Opens the look-up over whatever is on screen. */
export function lookUp(request: Request = {}): void {
  requested.set(request);
}

export function QuickSearch(): ReactNode {
  const request = useShared(requested);
  useShortcut('Ctrl+K', () => lookUp());
  return (
    <>
      <Button icon={Search} keys="Ctrl+K" size="small" onPress={() => lookUp()}>
        Look up
      </Button>
      {request && <LookupDialog {...request} onClose={() => requested.set(null)} />}
    </>
  );
}
