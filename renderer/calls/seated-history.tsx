import type { ReactNode } from 'react';
import type { Draft } from '../../engine/floor/draft';
import { offencesElsewhere } from '../../engine/floor/offences';
import { SanctionBadge } from '../penalties/penalty-list';
import { useBook } from '../records';
import { Panel } from '../ui';

/** What the players at the table have been given in other calls. Nothing where they have a clean record. */
export function SeatedHistory({ draft }: { readonly draft: Draft }): ReactNode {
  const book = useBook();
  const offences = [...new Set(draft.players.flatMap(({ id }) => offencesElsewhere(book, draft, id)))];
  if (offences.length === 0) return null;
  return (
    <Panel title="Their penalties so far">
      <ul className="plain-list divided">
        {offences.map(({ penalty: { id, given, offender, infraction } }) => (
          <li key={id}>
            <SanctionBadge sanction={given} /> {offender.name} · {infraction.name}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
