import { checksByPlayer } from '../../engine/floor/round/deck-checks';
import './players.css';
import { Upload, Users } from 'lucide-react';
import { type ComponentType, type ReactNode, useMemo, useState } from 'react';
import { Link, useRoute } from 'wouter';
import { keptId } from '../../engine/floor/event';
import { offencesByPerson } from '../../engine/floor/offences';
import { currentRound } from '../../engine/floor/roster/seats';
import { counted } from '../../engine/floor/words';
import { SanctionBadge } from '../penalties/penalty-list';
import { type TableColumn, useBook, VirtualTable, whenOpen } from '../records';
import { Button, EmptyState, Page, Panel, TextField } from '../ui';
import { ImportDialog } from './import-dialog';
import { PlayerPanel } from './player-panel';
import { findPlayers, type RosterRow, useRoster } from './use-roster';

export const PlayersScreen: ComponentType = whenOpen(Players);

function Players(): ReactNode {
  const book = useBook();
  const roster = useRoster();
  const [, params] = useRoute('/players/:id');
  const [typed, setTyped] = useState('');
  const [isImporting, setImporting] = useState(false);
  const offences = offencesByPerson(book);
  const checks = useMemo(() => checksByPlayer(book), [book]);
  const round = currentRound(book.event);
  const tables = useMemo(
    () =>
      new Map(
        book.event.pairings
          .get(round)
          ?.flatMap(({ table, seats }) =>
            seats.flatMap((seat) =>
              seat.map((id) => [keptId(book.event, id), seat.length > 1 ? 'Unclear' : table] as const),
            ),
          ),
      ),
    [book.event, round],
  );
  const chosen = roster.find(({ id }) => id === params?.id);
  const href = ({ id }: RosterRow): string => `/players/${id}`;

  const columns: TableColumn<RosterRow>[] = [
    { heading: 'Name', cell: (player) => <Link href={href(player)}>{player.label}</Link> },
    { heading: 'Id', width: 130, cell: ({ vendorId }) => vendorId },
    { heading: `Round ${round} table`, width: 130, cell: ({ id }) => tables.get(id) },
    {
      heading: 'Deck checked',
      width: 120,
      cell: ({ id }) =>
        checks
          .get(id)
          ?.map(({ details }) => (details.round ? `R${details.round}` : 'Yes'))
          .join(', '),
    },
    {
      heading: 'Penalties',
      cell: ({ id }) =>
        offences.get(id)?.map(({ penalty }) => <SanctionBadge key={penalty.id} sanction={penalty.given} />),
    },
  ];
  const importButton = (
    <Button variant="primary" icon={Upload} onPress={() => setImporting(true)}>
      Import players or pairings
    </Button>
  );

  return (
    <Page title="Players" actions={roster.length > 0 && importButton}>
      {roster.length === 0 ? (
        <EmptyState icon={Users} title="No players yet" actions={importButton}>
          Import a list from a spreadsheet, Melee, Carde.io or EventLink, and a table number will fill in both players.
          A name typed into a call is added here too.
        </EmptyState>
      ) : (
        <div className="with-aside players-layout">
          <Panel
            title={counted(roster.length, 'player')}
            className="flush"
            actions={
              <TextField label="Find a player" hideLabel placeholder="Name or id" value={typed} onChange={setTyped} />
            }
          >
            <VirtualTable label="Players" columns={columns} rows={findPlayers(roster, typed)} href={href} />
          </Panel>
          {chosen ? (
            <PlayerPanel player={chosen} offences={offences.get(chosen.id) ?? []} />
          ) : (
            <Panel title="History">
              <p className="muted">Choose a player to see their penalties and calls.</p>
            </Panel>
          )}
        </div>
      )}
      {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
    </Page>
  );
}
