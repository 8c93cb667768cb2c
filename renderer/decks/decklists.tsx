import './decks.css';
import { Gavel, ScrollText, Trash2, Upload } from 'lucide-react';
import { Fragment, type ReactNode, useMemo, useState } from 'react';
import { Link, useRoute } from 'wouter';
import { type DeckFinding, type DeckLine, sizeOf } from '../../engine/core/decks';
import { decklistsIn, deckTerms } from '../../engine/floor/round/decklists';
import { counted } from '../../engine/floor/words';
import { openCall } from '../calls';
import { findPlayers, type RosterRow, useRoster } from '../players/use-roster';
import { RecordDialog, record, type TableColumn, useBook, VirtualTable } from '../records';
import { Badge, Button, EmptyState, IconButton, Notice, Panel, TextField } from '../ui';
import { useAsk } from '../use-ask';
import { Findings, findingWords } from './findings';
import { FormatFields } from './format-fields';
import { ImportLists } from './import-lists';
import { useList } from './use-list';

const VERDICTS = [
  { tone: 'danger', label: 'Illegal' },
  { tone: 'warning', label: 'Look at it' },
  { tone: 'neutral', label: 'No list' },
  { tone: 'success', label: 'No fault found' },
] as const;

/** Its place in `VERDICTS`. */
const verdictOn = (findings: readonly DeckFinding[] | undefined): number =>
  !findings ? 2 : findings.some(({ isFault }) => isFault) ? 0 : findings.length > 0 ? 1 : 3;

const href = ({ id }: RosterRow): string => `/round/lists/${id}`;

export function Decklists(): ReactNode {
  const book = useBook();
  const roster = useRoster();
  const [, params] = useRoute('/round/lists/:id');
  const [typed, setTyped] = useState('');
  const [isImporting, setImporting] = useState(false);
  const game = book.event.settings?.game;
  const terms = deckTerms(book);
  const lists = decklistsIn(book);
  const sent = useMemo(() => JSON.stringify([...lists.values()]), [lists]);
  const { reply, error, isPending } = useAsk('decks.check', terms ? { terms, lists: sent } : null);
  if (!game)
    return (
      <EmptyState icon={ScrollText} title="No event is set up">
        Give it a name and a game under <Link href="/event">Event</Link>, and then its format here.
      </EmptyState>
    );

  const findings = new Map([...lists.keys()].map((id, at) => [id, isPending ? [] : (reply?.findings[at] ?? [])]));
  const verdict = ({ id }: RosterRow): number => verdictOn(findings.get(id));
  const isChecked = reply && !isPending;
  const columns: TableColumn<RosterRow>[] = [
    { heading: 'Player', width: '28%', cell: (player) => <Link href={href(player)}>{player.label}</Link> },
    {
      heading: 'List',
      width: 130,
      cell: (player) =>
        isChecked && <Badge tone={VERDICTS[verdict(player)]?.tone}>{VERDICTS[verdict(player)]?.label}</Badge>,
    },
    { heading: 'Found', cell: ({ id }) => findings.get(id)?.map(findingWords).join(' ') },
  ];
  const chosen = roster.find(({ id }) => id === params?.id);
  const illegal = roster.filter((player) => verdict(player) === 0).length;
  return (
    <div className="round-pane">
      <div className="fields bottom">
        <FormatFields game={game} terms={terms} />
        <span className="grow" />
        <Button variant="primary" icon={Upload} isDisabled={!terms} onPress={() => setImporting(true)}>
          Import decklists
        </Button>
      </div>
      {error && <Notice tone="danger">The lists could not be checked. {error}</Notice>}
      {reply && (
        <Notice tone={reply.legality.includes('was not checked') ? 'warning' : 'info'}>{reply.legality}</Notice>
      )}
      {lists.size === 0 ? (
        <EmptyState icon={ScrollText} title="No decklists yet">
          {terms
            ? 'Import a folder or a zip of text files, an export, or one pasted list.'
            : 'Choose the event’s format first.'}
        </EmptyState>
      ) : (
        <div className="with-aside">
          <Panel
            title={`${counted(lists.size, 'list')}${isChecked ? `, ${illegal} illegal` : ''}`}
            className="flush"
            actions={
              <TextField label="Find a player" hideLabel placeholder="Name or id" value={typed} onChange={setTyped} />
            }
          >
            <VirtualTable
              label="Decklists"
              columns={columns}
              rows={findPlayers(roster, typed).sort((a, b) => verdict(a) - verdict(b))}
              href={href}
            />
          </Panel>
          {chosen ? (
            <ListPanel player={chosen} cards={lists.get(chosen.id)} />
          ) : (
            <Panel title="List">
              <p className="muted">Choose a player to see their list.</p>
            </Panel>
          )}
        </div>
      )}
      {isImporting && terms && <ImportLists terms={terms} onClose={() => setImporting(false)} />}
    </div>
  );
}

function ListPanel({
  player: { id, name, label },
  cards,
}: {
  readonly player: RosterRow;
  readonly cards: readonly DeckLine[] | undefined;
}): ReactNode {
  const { piles, findings } = useList(cards);
  const [isRemoving, setRemoving] = useState(false);
  const faults = findings.filter(({ isFault }) => isFault);
  const actions = cards && (
    <>
      {faults.length > 0 && (
        <Button
          size="small"
          icon={Gavel}
          onPress={() =>
            openCall({ kind: 'tournament', players: [{ id, name }], text: faults.map(findingWords).join(' ') })
          }
        >
          Open a call
        </Button>
      )}
      <IconButton size="small" icon={Trash2} label="Remove this list" onPress={() => setRemoving(true)} />
    </>
  );
  return (
    <Panel title={label} actions={actions}>
      {!cards && <p className="muted">No list has been imported for them.</p>}
      <Findings findings={findings} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: its panel scrolls */}
      <div tabIndex={0} className="deck-list">
        {piles.map(({ title, cards }) => (
          <Fragment key={title}>
            <h3>
              {title} ({sizeOf(cards)})
            </h3>
            {cards.map(({ name, count }) => (
              <p key={name}>
                <span className="numeric">{count}</span> {name}
              </p>
            ))}
          </Fragment>
        ))}
      </div>
      {isRemoving && (
        <RecordDialog
          title={`Remove the list of ${label}?`}
          confirm="Remove"
          isDangerous
          onClose={() => setRemoving(false)}
          onConfirm={() => record({ body: { type: 'decklists-listed', lists: [{ player: id, cards: [] }] } })}
        >
          <p>To change it instead, import the new list.</p>
        </RecordDialog>
      )}
    </Panel>
  );
}
