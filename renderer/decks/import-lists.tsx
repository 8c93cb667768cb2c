import { FileUp, FolderUp } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { type DeckLine, inParts, sizeOf } from '../../engine/core/decks';
import { DECK_LIMITS, DECKLISTS_TOO_LARGE } from '../../engine/decks/formats';
import type { DeckTerms, ReadList, ReadLists } from '../../engine/decks/types';
import type { Person } from '../../engine/floor/entry';
import { orThrow } from '../../engine/floor/parsed';
import { decklistOf, listingActs, matchOwners } from '../../engine/floor/round/decklists';
import { counted } from '../../engine/floor/words';
import { ask } from '../bridge';
import { PlayerField, typedPlayer } from '../players/player-field';
import { RecordDialog, record, type TableColumn, useBook, VirtualTable } from '../records';
import { Button, messageOf, Notice, Select, TextField, toast } from '../ui';

const NOTHING: ReadLists = { lists: [], refused: [], unknown: [] };
const [AS_WRITTEN, LEFT_OUT] = ['?', '-'];
const MOST_SHOWN = 30;

async function read(terms: DeckTerms, files: readonly File[]): Promise<ReadLists> {
  if (files.reduce((total, { size }) => total + size, 0) > DECK_LIMITS.bytes) throw new Error(DECKLISTS_TOO_LARGE);
  const sent = await Promise.all(
    files.map(async (file) => ({
      name: file.webkitRelativePath || file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  );
  return JSON.parse(await ask('decks.read', { terms, files: sent }));
}

export function ImportLists({
  terms,
  onClose,
}: {
  readonly terms: DeckTerms;
  readonly onClose: () => void;
}): ReactNode {
  const book = useBook();
  const [pasted, setPasted] = useState('');
  const [{ lists, refused, unknown, problem }, setRead] = useState<ReadLists & { readonly problem?: string }>(NOTHING);
  const [chosen, setChosen] = useState<ReadonlyMap<number, Person>>(new Map());
  const [meant, setMeant] = useState<ReadonlyMap<string, string>>(new Map());
  const latest = useRef<readonly File[]>([]);
  const matched = useMemo(() => matchOwners(book.event, lists), [book.event, lists]);
  const ownerOf = (at: number): Person | undefined => chosen.get(at) ?? matched[at];
  // Those that need the judge come first, and keep their places as they are settled.
  const rows = useMemo(
    () => [...lists.entries()].sort(([a], [b]) => Number(!!matched[a]) - Number(!!matched[b])),
    [lists, matched],
  );
  const mended = (cards: readonly DeckLine[]): DeckLine[] =>
    cards.flatMap((line) => {
      const name = meant.get(line.name) ?? AS_WRITTEN;
      return name === LEFT_OUT ? [] : name === AS_WRITTEN ? line : { ...line, name };
    });
  const owned = lists.flatMap(({ cards }, at) => {
    const { id = '', name = '' } = ownerOf(at) ?? {};
    return name.trim() ? { player: { id, name: name.trim() }, cards: mended(cards) } : [];
  });
  const nameless = rows.filter(([at]) => !ownerOf(at)?.name.trim());
  const newcomers = nameless.flatMap(([at, { owners }]) =>
    owners[0]
      ? [
          [
            at,
            typedPlayer(owners.find((one) => /\p{L}.* \p{L}/u.test(one)) ?? owners[0].replace(/[_-]+/g, ' ')),
          ] as const,
        ]
      : [],
  );

  async function take(files: readonly File[], text = ''): Promise<void> {
    latest.current = files;
    setPasted(text);
    const found = await read(terms, files).catch((error) => ({ ...NOTHING, problem: messageOf(error) }));
    if (latest.current !== files) return;
    setRead(found);
    if (!text || found.lists.length !== lists.length) setChosen(new Map());
  }

  async function confirm(): Promise<void> {
    await record(...orThrow(listingActs(book, owned)));
    toast(`Imported ${counted(owned.length, 'list')}`);
  }

  const columns: TableColumn<[number, ReadList]>[] = [
    { heading: 'From', cell: ([, { source }]) => source || 'Pasted' },
    {
      heading: 'Player',
      width: 290,
      cell: ([at, { source }]) => (
        <PlayerField
          label={`Player of ${source || 'the pasted list'}`}
          hideLabel
          value={ownerOf(at)}
          onChange={(person) => setChosen(new Map(chosen).set(at, person))}
        />
      ),
    },
    {
      heading: 'Cards',
      width: 90,
      cell: ([, { cards }]) => `${sizeOf(cards) - sizeOf(inParts(cards, 'side'))} + ${sizeOf(inParts(cards, 'side'))}`,
    },
    {
      heading: 'Note',
      cell: ([at, { guesses }]) => (
        <span title={guesses.join(' ')}>
          {[...guesses, decklistOf(book, ownerOf(at)?.id ?? '') && 'Replaces their list.'].filter(Boolean).join(' ')}
        </span>
      ),
    },
  ];
  return (
    <RecordDialog
      title="Import decklists"
      size="large"
      confirm={`Import ${counted(owned.length, 'list')}`}
      isDisabled={owned.length === 0}
      onConfirm={confirm}
      onClose={onClose}
    >
      <TextField
        label="Paste a list"
        rows={lists.length > 0 ? 2 : 8}
        autoFocus
        value={pasted}
        placeholder="One list as text, several that each begin with “Player: their name”, or cells from a spreadsheet"
        onChange={(text) => take(text.trim() ? [new File([text], '')] : [], text)}
      />
      <div className="row">
        <FileTrigger allowsMultiple onSelect={(files) => take([...(files ?? [])])}>
          <Button icon={FileUp}>Choose files or a zip</Button>
        </FileTrigger>
        <FileTrigger acceptDirectory onSelect={(files) => take([...(files ?? [])])}>
          <Button icon={FolderUp}>Choose a folder</Button>
        </FileTrigger>
      </div>
      {problem && <Notice tone="danger">{problem}</Notice>}
      {refused.length > 0 && (
        <Notice tone="danger">
          {refused.slice(0, MOST_SHOWN).map(({ source, why }) => (
            <p key={source}>
              {source && `${source} is left out.`} {why}
            </p>
          ))}
          {refused.length > MOST_SHOWN && <p>So are {refused.length - MOST_SHOWN} more.</p>}
        </Notice>
      )}
      {unknown.length > 0 && (
        <Notice tone="warning">
          <p>
            No card in the library has {unknown.length === 1 ? 'this name' : `these ${unknown.length} names`}.{' '}
            {unknown.length > MOST_SHOWN && 'Download the newest cards under Rules & cards, or keep them as written.'}
          </p>
          <div className="deck-unknown">
            {unknown.slice(0, MOST_SHOWN).map(({ name, nearest }) => (
              <Select
                key={name}
                label={name}
                value={meant.get(name) ?? AS_WRITTEN}
                onChange={(card) => setMeant(new Map(meant).set(name, card))}
                options={[
                  ...nearest.map((card) => ({ id: card, label: card })),
                  { id: AS_WRITTEN, label: 'Keep it as written' },
                  { id: LEFT_OUT, label: 'It is no card: leave it out' },
                ]}
              />
            ))}
          </div>
        </Notice>
      )}
      {lists.length > 0 && (
        <div className="deck-preview">
          <VirtualTable label="Lists" columns={columns} rows={rows} />
        </div>
      )}
      {nameless.length > 0 && (
        <Notice tone="warning">
          {counted(nameless.length, 'list has', 'lists have')} no player yet, and will be left out.{' '}
          {newcomers.length > 0 && (
            <Button size="small" onPress={() => setChosen(new Map([...chosen, ...newcomers]))}>
              Add them as new players
            </Button>
          )}
        </Notice>
      )}
    </RecordDialog>
  );
}
