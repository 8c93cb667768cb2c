import { Dices, ListChecks } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Form } from 'react-aria-components';
import { Link } from 'wouter';
import type { Call } from '../../engine/floor/call';
import { tableKey } from '../../engine/floor/roster/listing';
import { currentRound } from '../../engine/floor/roster/seats';
import { checksByPlayer, uncheckedTables } from '../../engine/floor/round/deck-checks';
import { callPlace, counted, playersWords } from '../../engine/floor/words';
import { openCall } from '../calls';
import { SanctionBadge } from '../penalties/penalty-list';
import { type TableColumn, useBook, useRecords, VirtualTable } from '../records';
import { Button, EmptyState, Panel, TextField } from '../ui';

const href = ({ id }: Call): string => `/calls/${id}`;

const COLUMNS: readonly TableColumn<Call>[] = [
  { heading: 'Where', width: 170, cell: (call) => <Link href={href(call)}>{callPlace(call.details)}</Link> },
  { heading: 'Players', cell: ({ details }) => playersWords(details) },
  {
    heading: 'Found',
    isMinor: true,
    cell: ({ ruling }) => (
      <>
        {ruling.penalties.map(({ id, given }) => (
          <SanctionBadge key={id} sanction={given} />
        ))}{' '}
        {ruling.text}
      </>
    ),
  },
];

export function DeckChecks(): ReactNode {
  const book = useBook();
  const drafts = useRecords((records) => records.drafts);
  const [table, setTable] = useState('');
  const round = currentRound(book.event);
  const checks = useMemo(
    () => [...book.calls.values()].filter(({ details }) => details.kind === 'deck-check').reverse(),
    [book],
  );
  const checked = useMemo(() => checksByPlayer(book).size, [book]);
  const unchecked = useMemo(() => uncheckedTables(book, round), [book, round]).filter(
    (one) => !drafts.some((draft) => draft.kind === 'deck-check' && tableKey(draft.table) === one),
  );
  const { size } = book.event.players;
  return (
    <div className="round-pane">
      <Form
        className="fields bottom"
        onSubmit={(event) => {
          event.preventDefault();
          void openCall({ kind: 'deck-check', table, text: 'Deck check.' });
        }}
      >
        <TextField label="Table" className="call-table" value={table} onChange={setTable} />
        <Button
          icon={Dices}
          isDisabled={unchecked.length === 0}
          onPress={() => setTable(unchecked[Math.floor(Math.random() * unchecked.length)] ?? '')}
        >
          Pick at random
        </Button>
        <Button type="submit" variant="primary">
          Start the check
        </Button>
      </Form>
      <p className="muted">
        {book.event.pairings.has(round)
          ? `${counted(unchecked.length, 'table')} of round ${round} to pick from.`
          : 'With the round’s pairings, a table can be picked at random.'}{' '}
        Start the check as you take the decks: its clock gives the extension.
      </p>
      <Panel
        title={
          size > 0
            ? `${checked} of ${counted(size, 'player')} checked (${Math.floor((100 * checked) / size)}%)`
            : 'Checks'
        }
        className="flush grow"
      >
        {checks.length > 0 ? (
          <VirtualTable label="Deck checks" columns={COLUMNS} rows={checks} href={href} />
        ) : (
          <EmptyState icon={ListChecks} title="No deck checks yet">
            Both games ask for a tenth of all decks at Competitive and above.
          </EmptyState>
        )}
      </Panel>
    </div>
  );
}
