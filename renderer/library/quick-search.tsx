import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { PACK_EXTENSION } from '../../engine/core/extensions';
import { useAttachRule } from '../calls';
import { sharedState, useShared } from '../shared-state';
import { Button, useShortcut } from '../ui';
import { useOpenedFile } from '../use-opened-file';
import { LookupDialog, type LookupProps } from './lookup';
import { importPicked } from './sources/jobs';

type Request = Pick<LookupProps, 'start' | 'game'>;

const requested = sharedState<Request | null>(null);

/** Opens the look-up over whatever is on screen. */
export function lookUp(request: Request = {}): void {
  requested.set(request);
}

export function QuickSearch(): ReactNode {
  const [, navigate] = useLocation();
  useShortcut('Ctrl+K', () => lookUp());
  useOpenedFile(PACK_EXTENSION, () => {
    navigate('/library/sources');
    return importPicked();
  });
  return (
    <>
      <Button icon={Search} keys="Ctrl+K" size="small" onPress={() => lookUp()}>
        Look up
      </Button>
      <RequestedLookup />
    </>
  );
}

export function RequestedLookup(): ReactNode {
  const request = useShared(requested);
  const attach = useAttachRule();
  return request && <LookupDialog {...request} onAttach={attach} onClose={() => requested.set(null)} />;
}
