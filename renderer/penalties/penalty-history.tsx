import type { ReactNode } from 'react';
import type { Offence } from '../../engine/floor/offences';
import { callPlace } from '../../engine/floor/words';
import { Coverage } from '../event/coverage';
import { SanctionBadge } from './penalty-list';

/** A person's standing penalties, and how far that list can be trusted. */
export function PenaltyHistory({ offences }: { readonly offences: readonly Offence[] }): ReactNode {
  return (
    <>
      {offences.length === 0 && <p>No penalties on record here.</p>}
      {offences.length > 0 && (
        <ul className="plain-list divided" aria-label="Earlier penalties">
          {offences.map(({ penalty, call }) => (
            <li key={penalty.id}>
              <SanctionBadge sanction={penalty.given} /> {penalty.infraction.name}
              <p className="muted small">
                Day {call.details.day} · {callPlace(call.details)} · {call.ruledBy}
              </p>
            </li>
          ))}
        </ul>
      )}
      <div className="muted small stack">
        <Coverage />
      </div>
    </>
  );
}
