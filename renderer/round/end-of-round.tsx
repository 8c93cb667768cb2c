import { IS_PHONE } from '../device';
import './round.css';
import { Grid3x3 } from 'lucide-react';
import { type ClipboardEvent, type ReactNode, useMemo, useState } from 'react';
import { Form } from 'react-aria-components';
import { newDraft } from '../../engine/floor/draft';
import { LIMITS, type TableState } from '../../engine/floor/entry';
import { revised } from '../../engine/floor/following';
import { orThrow } from '../../engine/floor/parsed';
import { POLICIES } from '../../engine/floor/policy';
import { currentRound } from '../../engine/floor/roster/seats';
import { parseTables, roundTables } from '../../engine/floor/round/tables';
import { finishDraft } from '../../engine/floor/saving';
import { counted } from '../../engine/floor/words';
import { CountField, getRecords, now, optionsOf, record, useBook } from '../records';
import { Button, EmptyState, messageOf, Notice, Segmented, TextField } from '../ui';
import { STATE_WORDS, TableGrid } from './table-grid';

/** An extension with no ruling is a call like any other, so that it can be corrected and reaches the scorekeeper. */
async function extend(round: number, table: string, extension: number): Promise<void> {
  const { book } = getRecords();
  const draft = revised(book, newDraft(book, crypto.randomUUID(), now()), {
    round,
    table,
    extension,
    kind: 'other',
    text: 'Time extension.',
  });
  await record(...orThrow(finishDraft(book, draft, { now: now() })));
}

export function EndOfRound({ children }: { readonly children?: ReactNode }): ReactNode {
  const book = useBook();
  const [chosen, setRound] = useState<number>();
  // Next round's pairings may be up while this one's last tables play on.
  const round = chosen ?? book.event.round?.round ?? currentRound(book.event);
  const [marking, setMarking] = useState<TableState>('in');
  const [typed, setTyped] = useState('');
  const [said, say] = useState<{ readonly text: string; readonly isProblem?: boolean; readonly undo?: () => void }>();
  const tables = useMemo(() => roundTables(book, round), [book, round]);
  const out = tables.filter(({ state }) => state !== 'in');
  const isPaired = book.event.pairings.has(round);
  const game = book.event.settings?.game;

  const mark = (some: readonly string[], state: TableState): Promise<void> =>
    record({ body: { type: 'tables-marked', round, tables: [...some], state } });

  // A save can finish after the next number has been refused, and must not hide that.
  const confirm = (done: typeof said): void => say((shown) => (shown?.isProblem ? shown : done));

  async function enter(text: string, state: TableState): Promise<void> {
    const [, numbers = text, minutes] = /^(.*?)\s*\+\s*(\d+)\s*$/s.exec(text) ?? [];
    const some = orThrow(parseTables(numbers, isPaired ? tables.map(({ table }) => table) : []));
    const named = some.length === 1 ? `Table ${some[0]}` : counted(some.length, 'table');
    if (some.length === 0) return;
    if (minutes) {
      if (some.length > 1 || Number(minutes) > LIMITS.minutes)
        throw new Error('Extend one table at a time, as in “14 +5”.');
      await extend(round, some.join(), Number(minutes));
      return confirm({ text: `${named}: ${counted(Number(minutes), 'more minute')}.` });
    }
    const before = (table: string): TableState => tables.find((one) => one.table === table)?.state ?? 'playing';
    await mark(some, state);
    const undo = async (): Promise<void> => {
      say(undefined);
      for (const was of new Set(some.map(before)))
        await mark(
          some.filter((table) => before(table) === was),
          was,
        );
    };
    confirm({ text: `${named}: ${STATE_WORDS[state].toLowerCase()}.`, undo });
  }

  // The field is emptied at once, so that the next number can be typed while this one is saved.
  function submit(text: string, state = tables.length === 0 ? 'playing' : marking): void {
    setTyped('');
    say((shown) => (shown?.isProblem ? undefined : shown));
    enter(text, state).catch((error) => {
      setTyped((since) => since || text.replace(/\s+/g, ' '));
      say({ text: messageOf(error), isProblem: true });
    });
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text').trim();
    if (!text.includes('\n')) return;
    event.preventDefault();
    setTyped(`${typed} ${text.replace(/\s+/g, ' ')}`.trim());
  }

  return (
    <div className="round-pane">
      <Form
        className="fields bottom"
        onSubmit={(event) => {
          event.preventDefault();
          submit(typed);
        }}
      >
        <TextField
          label="Tables"
          className="round-tables"
          autoFocus={!IS_PHONE}
          placeholder="14, or 3 7 20-25, or 14 +5 to extend"
          value={typed}
          onChange={setTyped}
          onPaste={paste}
        />
        <Button type="submit" variant="primary">
          {tables.length === 0 ? 'Add' : 'Mark'}
        </Button>
        <Segmented label="Mark as" options={optionsOf(STATE_WORDS)} value={marking} onChange={setMarking} />
        <CountField label="Round" max={LIMITS.rounds} value={round} onChange={setRound} />
        {children}
      </Form>
      <div className="row wrap round-status">
        <h2>
          {out.length} of {counted(tables.length, 'table')} still out
        </h2>
        {game && <span className="muted grow">After time, {POLICIES[game].round.extraTurns} more turns</span>}
        {said && (
          <Notice tone={said.isProblem ? 'danger' : 'success'}>
            {said.text}{' '}
            {said.undo && (
              <button type="button" className="link" onClick={said.undo}>
                Undo
              </button>
            )}
          </Notice>
        )}
      </div>
      {tables.length === 0 ? (
        <EmptyState icon={Grid3x3} title={`No tables in round ${round}`}>
          Import its pairings under Players, or type the tables above, as in 1-64.
        </EmptyState>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <div className="round-grids" tabIndex={0}>
          <TableGrid label="Still out" tables={out} onPress={(table) => submit(table)} />
          <TableGrid
            label="Results in"
            tables={tables.filter(({ state }) => state === 'in')}
            onPress={(table) => submit(table, marking === 'in' ? 'playing' : marking)}
          />
        </div>
      )}
    </div>
  );
}
