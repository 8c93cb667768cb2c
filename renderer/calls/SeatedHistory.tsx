import { type ReactNode, useMemo } from 'react';
import type { Draft } from '../../engine/floor/draft';
import { keptId } from '../../engine/floor/event';
import { offencesByPerson } from '../../engine/floor/penalty';
import { SanctionBadge } from '../penalties/PenaltyList';
import { useBook } from '../records';
import { Panel } from '../ui';

/** What the players at the table have been given in other calls. Nothing where they have a clean record. */
export function SeatedHistory({ draft }: { readonly draft: Draft }): ReactNode {
  const book = useBook();
  const everyone = useMemo(() => offencesByPerson(book), [book]);
  const offences = [...new Set(draft.players.flatMap(({ id }) => everyone.get(keptId(book.event, id)) ?? []))].filter(
    ({ call }) => call.id !== draft.id,
  );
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
