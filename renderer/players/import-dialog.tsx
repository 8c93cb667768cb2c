import { FileUp } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { LIMITS } from '../../engine/floor/entry';
import type { Column } from '../../engine/floor/roster/columns';
import { readListing } from '../../engine/floor/roster/listing';
import { LIST_BYTES, LIST_TOO_LARGE, parseSheet } from '../../engine/floor/roster/sheet';
import { likelyRound, planUpdate, type RosterUpdate } from '../../engine/floor/roster/update';
import { counted } from '../../engine/floor/words';
import { ask } from '../bridge';
import { CountField, RecordDialog, record, useBook } from '../records';
import { Button, messageOf, Notice, TextField, toast } from '../ui';
import { ColumnPreview } from './column-preview';

function summary({ added, changed, unchanged, tables }: RosterUpdate, round: number): string {
  const players = `${counted(added, 'new player')}, ${changed} updated, ${unchanged} already listed.`;
  return tables > 0 ? `${players} ${counted(tables, 'table')} for round ${round}.` : players;
}

export function ImportDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { event } = useBook();
  const [source, setSource] = useState<{ text: string; file: string; problem?: string }>({ text: '', file: '' });
  const [chosen, setChosen] = useState<readonly Column[]>();
  const [chosenRound, setRound] = useState<number>();

  const read = useMemo(() => (source.text.trim() ? parseSheet(source.text) : undefined), [source]);
  const sheet = useMemo(() => read?.value && { ...read.value, columns: chosen ?? read.value.columns }, [read, chosen]);
  const listing = useMemo(() => sheet && readListing(sheet), [sheet]);
  const listed = listing?.value;
  const likely = useMemo(() => (listed ? likelyRound(event, listed) : 1), [listed, event]);
  const round = chosenRound ?? likely;
  const update = useMemo(() => listed && planUpdate(event, listed, round), [listed, event, round]);
  const problem = source.problem ?? read?.problem ?? listing?.problem;

  function take(text: string, file = '', problem?: string): void {
    setSource({ text, file, problem });
    setChosen(undefined);
  }
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const { name } = file;
    if (file.size > LIST_BYTES) return take('', name, LIST_TOO_LARGE);
    try {
      take(await ask('list.read', { name, bytes: new Uint8Array(await file.arrayBuffer()) }), name);
    } catch (error) {
      take('', name, messageOf(error));
    }
  }
  async function confirm(): Promise<void> {
    if (!update) return;
    await record(...update.acts);
    toast(`Imported: ${summary(update, round)}`);
  }

  return (
    <RecordDialog
      title="Import players or pairings"
      size="large"
      confirm="Import"
      isDisabled={!update}
      onConfirm={confirm}
      onClose={onClose}
    >
      <TextField
        label="Paste a list"
        rows={sheet ? 2 : 8}
        autoFocus
        value={source.file ? '' : source.text}
        onChange={(text) => take(text)}
        placeholder="Cells from a spreadsheet, a Melee export, Carde.io players or pairings, or an EventLink report"
      />
      <div className="row">
        <FileTrigger onSelect={(files) => open(files?.[0])}>
          <Button icon={FileUp}>Choose a file</Button>
        </FileTrigger>
        <span className="muted grow">{source.file}</span>
        {update && update.tables > 0 && (
          <CountField
            label="Pairings for round"
            className="import-round"
            max={LIMITS.rounds}
            value={round}
            onChange={setRound}
          />
        )}
      </div>
      {sheet && <ColumnPreview sheet={sheet} onChange={setChosen} />}
      {problem && <Notice tone="danger">{problem}</Notice>}
      {update && <Notice>{summary(update, round)}</Notice>}
      {update && update.ambiguous.length > 0 && (
        <Notice tone="warning">
          More than one player has each of these names, with no id to match them by: {update.ambiguous.join('; ')}. They
          stay separate players, so check which is which at the table.
        </Notice>
      )}
      {update && update.lookalikes.length > 0 && (
        <Notice tone="warning">
          These differ from a listed name only in their accents or marks: {update.lookalikes.join('; ')}. They are added
          as new players, and the head judge can join them under Appeals.
        </Notice>
      )}
    </RecordDialog>
  );
}
