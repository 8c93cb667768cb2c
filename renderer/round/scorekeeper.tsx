import { Check, ClipboardCheck, Copy, FileDown, Printer, Undo2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { LIMITS } from '../../engine/floor/entry';
import { blankSlips, type PrintedSheet, roundSheet } from '../../engine/floor/report/sheets';
import { currentRound } from '../../engine/floor/roster/seats';
import { type ScorekeeperItem, scorekeeperItems, tickAct } from '../../engine/floor/round/scorekeeper';
import { callPlace } from '../../engine/floor/words';
import { ask } from '../bridge';
import { CountField, now, optionsOf, record, type TableColumn, useAction, useBook, VirtualTable } from '../records';
import {
  Badge,
  Button,
  EmptyState,
  IconButton,
  Menu,
  Notice,
  Panel,
  Segmented,
  toast,
  toastError,
  useShortcut,
} from '../ui';

const VIEWS = { waiting: 'Waiting', entered: 'Entered' };

const copy = ({ slip }: ScorekeeperItem): Promise<void> =>
  navigator.clipboard.writeText(slip).then(() => toast('Copied'), toastError);

function Words({ item: { state, words, was } }: { readonly item: ScorekeeperItem }): ReactNode {
  return (
    <>
      {state === 'changed' && <Badge tone="warning">Correct</Badge>}
      {state === 'lifted' && <Badge tone="warning">Remove</Badge>} {words}{' '}
      {was && <span className="muted">was {was}</span>}
    </>
  );
}

function Paper({ label, make }: { readonly label: string; readonly make: () => PrintedSheet }): ReactNode {
  async function save(): Promise<void> {
    const { title, html } = make();
    const name = await ask('report.pdf', { title, parts: [html] });
    if (name) toast(`Saved ${name}`);
  }
  const actions = [
    { label: 'Print…', icon: Printer, onAction: () => ask('report.print', { html: make().html }).catch(toastError) },
    { label: 'Save as PDF…', icon: FileDown, onAction: () => save().catch(toastError) },
  ];
  return (
    <Menu actions={actions}>
      <Button icon={Printer}>{label}</Button>
    </Menu>
  );
}

export function Scorekeeper(): ReactNode {
  const book = useBook();
  const [view, setView] = useState<keyof typeof VIEWS>('waiting');
  const [round, setRound] = useState(book.event.round?.round ?? currentRound(book.event));
  // What has been copied stays in hand, though something more urgent may arrive before it is ticked off.
  const [held, setHeld] = useState<ScorekeeperItem>();
  const items = useMemo(() => scorekeeperItems(book), [book]);
  const waiting = items.filter(({ state }) => state !== 'entered');
  const next = held && waiting.some(({ key }) => key === held.key) ? held : waiting[0];
  const ticking = useAction(async (...some: ScorekeeperItem[]) => {
    await record(tickAct(some));
    setHeld(undefined);
  });
  const take = (item: ScorekeeperItem): void => {
    setHeld(item);
    void copy(item);
  };
  useShortcut('c', () => next && take(next));
  useShortcut('e', () => next && ticking.run(next));

  const columns: TableColumn<ScorekeeperItem>[] = [
    {
      heading: 'Where',
      width: 170,
      cell: (item) => (item.call ? <Link href={`/calls/${item.call}`}>{callPlace(item)}</Link> : callPlace(item)),
    },
    { heading: 'What', cell: (item) => <Words item={item} /> },
    { heading: 'Description', width: '22%', cell: ({ description }) => description },
    {
      heading: 'Do',
      width: 92,
      cell: (item) => (
        <>
          <IconButton size="small" icon={Copy} label={`Copy ${item.words}`} onPress={() => take(item)} />
          <IconButton
            size="small"
            icon={item.state === 'entered' ? Undo2 : Check}
            label={`${item.state === 'entered' ? 'Untick' : 'Tick off'} ${item.words}`}
            onPress={() => ticking.run(item)}
          />
        </>
      ),
    },
  ];
  const rows = view === 'waiting' ? waiting : items.filter(({ state }) => state === 'entered');
  return (
    <div className="round-pane">
      <div className="fields bottom">
        <Segmented label="Show" className="grow" options={optionsOf(VIEWS)} value={view} onChange={setView} />
        <CountField label="Round" max={LIMITS.rounds} value={round} onChange={setRound} />
        <Paper label="Round sheet" make={() => roundSheet(book, round, now())} />
        <Paper label="Blank slips" make={() => blankSlips(book)} />
      </div>
      {ticking.problem && <Notice tone="danger">{ticking.problem}</Notice>}
      <div className="with-aside">
        <Panel title={`${rows.length} ${view}`} className="flush">
          <VirtualTable label="Scorekeeper’s queue" columns={columns} rows={rows} />
        </Panel>
        <Panel title="Next">
          {next ? (
            <>
              <p className="written">{next.slip}</p>
              <div className="row">
                <Button icon={Copy} keys="C" onPress={() => take(next)}>
                  Copy
                </Button>
                <Button icon={Check} variant="primary" keys="E" onPress={() => ticking.run(next)}>
                  Entered
                </Button>
              </div>
            </>
          ) : (
            <EmptyState icon={ClipboardCheck} title="All is entered">
              Penalties and extensions wait here until they are in the organiser’s software.
            </EmptyState>
          )}
        </Panel>
      </div>
    </div>
  );
}
