import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Offence } from '../../engine/floor/offences';
import { callsOf } from '../../engine/floor/search';
import { CallLink } from '../calls/call-link';
import { PenaltyHistory } from '../penalties/penalty-history';
import { useBook } from '../records';
import { Button, Panel } from '../ui';
import { PlayerActions } from './player-actions';
import type { RosterRow } from './use-roster';

export function PlayerPanel({
  player,
  offences,
}: {
  readonly player: RosterRow;
  readonly offences: readonly Offence[];
}): ReactNode {
  const calls = callsOf(useBook(), player.id);
  const [, navigate] = useLocation();
  return (
    <Panel
      title={player.label}
      actions={
        <>
          <Button size="small" icon={FileText} onPress={() => navigate(`/reports/player/${player.id}`)}>
            Report
          </Button>
          <PlayerActions player={player} />
        </>
      }
    >
      <h3>Penalties</h3>
      <PenaltyHistory offences={offences} />
      <h3>Calls</h3>
      {calls.length === 0 && <p className="muted">None.</p>}
      <ul className="plain-list divided">
        {calls.map((call) => (
          <li key={call.id}>
            <CallLink call={call} />
            <p className="small">{call.ruling.text}</p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
