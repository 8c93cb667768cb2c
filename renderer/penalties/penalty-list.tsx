import type { ReactNode } from 'react';
import type { Sanction } from '../../engine/core/policy';
import type { LiftedPenalty } from '../../engine/floor/call';
import type { Penalty } from '../../engine/floor/entry';
import { SANCTION_WORDS } from '../../engine/floor/words';
import { Badge } from '../ui';

const LIFTED = { overturned: 'Overturned', withdrawn: 'Withdrawn', replaced: 'Replaced' };

export function SanctionBadge({ sanction }: { readonly sanction: Sanction }): ReactNode {
  return (
    <Badge tone={sanction === 'none' ? 'neutral' : sanction === 'warning' ? 'warning' : 'danger'}>
      {SANCTION_WORDS[sanction]}
    </Badge>
  );
}

interface Props {
  readonly penalties: readonly Penalty[];
  readonly lifted?: readonly LiftedPenalty[];
  /** What can be done with a penalty that stands. */
  readonly action?: (penalty: Penalty) => ReactNode;
}

export function PenaltyList({ penalties, lifted = [], action }: Props): ReactNode {
  if (penalties.length + lifted.length === 0) return null;
  return (
    <ul className="plain-list divided" aria-label="Penalties">
      {penalties.map((penalty) => (
        <li key={penalty.id} className="row">
          <div className="grow">
            <SanctionBadge sanction={penalty.given} /> <strong>{penalty.offender.name}</strong>
            {penalty.offender.spectator && ' (spectator)'} · {penalty.infraction.name}
            <p className="muted small">{penalty.basis}</p>
            {penalty.departure && (
              <p className="small">
                In place of {SANCTION_WORDS[penalty.standard]}, approved by {penalty.departure.approvedBy.name}:{' '}
                {penalty.departure.reason}
              </p>
            )}
            {penalty.comment && <p className="small written">{penalty.comment}</p>}
          </div>
          {action?.(penalty)}
        </li>
      ))}
      {lifted.map(({ penalty, how }) => (
        <li key={`${penalty.id} ${penalty.given}`} className="muted">
          <Badge>{LIFTED[how]}</Badge>{' '}
          <s>
            {SANCTION_WORDS[penalty.given]} · {penalty.offender.name} · {penalty.infraction.name}
          </s>
        </li>
      ))}
    </ul>
  );
}
