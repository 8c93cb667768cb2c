import type { ReactNode } from 'react';
import { useRecords } from '../records';
import { useShared } from '../shared-state';
import { Badge } from '../ui';
import { isSkewed } from './freshness';
import { hall } from './status';

const LINK_WORDS = { waiting: 'Waiting', 'catching-up': 'Catching up', live: 'Live', cut: 'No host' };

/** In a word, for the header. Nothing while the hall is off. */
export function HallBadge(): ReactNode {
  const status = useShared(hall);
  const unsent = useRecords((records) => records.unsent?.length ?? 0);
  if (status.mode === 'off') return null;
  if (status.mode === 'hosting') {
    const { applicants, devices, problem } = status;
    if (applicants.length > 0) return <Badge tone="info">{applicants.length} waiting</Badge>;
    return <Badge tone={problem || devices.some(({ skew }) => isSkewed(skew)) ? 'warning' : 'success'}>Hosting</Badge>;
  }
  const words = [isSkewed(status.skew) ? 'Wrong clock' : LINK_WORDS[status.link], unsent > 0 && `${unsent} not sent`]
    .filter(Boolean)
    .join(' · ');
  return <Badge tone={words === LINK_WORDS.live && !status.problem ? 'success' : 'warning'}>{words}</Badge>;
}
