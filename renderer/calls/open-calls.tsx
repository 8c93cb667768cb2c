import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { compareTimes } from '../../engine/floor/time';
import { tableWords } from '../../engine/floor/words';
import { useRecords } from '../records';
import { draftPath } from './actions';
import { CallClock } from './call-clock';

const PURPOSES = { rule: 'Open', correct: 'Correcting', decide: 'Hearing appeal' };

export function OpenCalls({ except }: { readonly except?: string }): ReactNode {
  const drafts = useRecords((records) => records.drafts).filter(({ id }) => id !== except);
  if (drafts.length === 0) return null;
  return (
    <nav aria-label="Open calls" className="row wrap">
      {drafts
        .toSorted((a, b) => compareTimes(a.openedAt, b.openedAt))
        .map((draft) => (
          <Link key={draft.id} href={draftPath(draft)} className="call-open">
            <strong>{tableWords(draft.table)}</strong>
            <span>{draft.fromSlip && draft.purpose === 'rule' ? 'Paper slip' : PURPOSES[draft.purpose]}</span>
            {!draft.fromSlip && draft.purpose !== 'correct' && <CallClock since={draft.openedAt} />}
          </Link>
        ))}
    </nav>
  );
}
