import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { isPending } from '../../engine/floor/appeal';
import type { Call } from '../../engine/floor/call';
import { APPEAL_WORDS, callPlace } from '../../engine/floor/words';
import { useRecords } from '../records/store';
import { Badge } from '../ui';

export function CallLink({ call }: { readonly call: Call }): ReactNode {
  return <Link href={`/calls/${call.id}`}>{callPlace(call.details)}</Link>;
}

/** Nothing for a ruling that nobody has appealed. */
export function AppealBadge({ call: { appeal } }: { readonly call: Call }): ReactNode {
  if (appeal.state === 'ruled') return null;
  return (
    <Badge tone={isPending(appeal) ? 'info' : appeal.state === 'upheld' ? 'success' : 'neutral'}>
      {APPEAL_WORDS[appeal.state]}
    </Badge>
  );
}

export function UnsentBadge({ call }: { readonly call: Call }): ReactNode {
  const waiting = useRecords(({ unsent }) => unsent?.findLast(({ entry }) => entry.thread === call.id));
  return (
    waiting && (
      <Badge tone={waiting.refusal ? 'danger' : 'warning'}>
        {waiting.refusal ? 'Refused by the host' : 'Not sent'}
      </Badge>
    )
  );
}
