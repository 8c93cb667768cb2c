import { Search as SearchIcon } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Autocomplete, Input, ListBox, ListBoxItem, TextField as SearchBox, Text } from 'react-aria-components';
import { GAME_TITLES } from '../../../engine/scenario/titles';
import { GAMES, type GameName } from '../../../engine/scenario/types';
import type { Search } from '../../../main/library/channels';
import { ask } from '../../bridge';
import { useBook } from '../../records';
import { type Option, Segmented, Select, TextField } from '../../ui';
import type { Row } from './rows';
import { useResults, useShelf } from './use-rows';

const SCOPE_OPTIONS: readonly Option<Search['scope']>[] = [
  { id: 'all', label: 'All' },
  { id: 'cards', label: 'Cards' },
  { id: 'rules', label: 'Rules' },
  { id: 'policy', label: 'Policy' },
];
const GAME_OPTIONS: readonly Option<GameName | 'both'>[] = [
  { id: 'both', label: 'Both games' },
  ...GAMES.map((id) => ({ id, label: GAME_TITLES[id] })),
];

export function SearchPane({ game: startGame }: { readonly game?: GameName }): ReactNode {
  const eventGame = useBook().event.settings?.game;
  const [query, setQuery] = useState('');
  const [scope, setScope] = useState<Search['scope']>('all');
  const [game, setGame] = useState(startGame ?? eventGame);
  const [filter, setFilter] = useState({ type: '', text: '' });
  // A failure here comes again, and is shown, with the first search.
  useEffect(() => void ask('library.prepare').catch(() => {}), []);

  const isSearching = `${query}${scope === 'cards' ? filter.type + filter.text : ''}`.trim() !== '';
  const search = isSearching ? { query, game, scope, ...(scope === 'cards' && filter) } : null;
  const { rows: results, error, isPending } = useResults(search);
  const shelf = useShelf(game);
  // Keyed by place: results arrive after the typing that highlights the first, and must keep the highlight.
  const rows = (isSearching ? results : shelf).map((row, place) => ({ ...row, id: place }));
  const idle = 'Rules and policy that you download or import are listed here.';
  const nothing = error ?? (isSearching ? (isPending ? 'Searching…' : 'Nothing matches.') : idle);

  return (
    <search className="lookup-search">
      <Autocomplete inputValue={query} onInputChange={setQuery}>
        <SearchBox aria-label="Search cards, rules, policy and rulings" autoFocus className="lookup-box">
          <SearchIcon aria-hidden size={17} />
          <Input role="combobox" aria-expanded className="input" placeholder="A card, a rule number or some words" />
        </SearchBox>
        <ListBox
          aria-label={isSearching ? 'Results' : 'Bookmarks and documents'}
          items={rows}
          className="lookup-rows"
          renderEmptyState={() => <p className="muted">{nothing}</p>}
        >
          {(row) => <RowItem {...row} />}
        </ListBox>
      </Autocomplete>
      <div className="lookup-filters">
        <Segmented label="Search in" hideLabel options={SCOPE_OPTIONS} value={scope} onChange={setScope} />
        <Select
          label="Game"
          hideLabel
          className="grow"
          options={GAME_OPTIONS}
          value={game ?? 'both'}
          onChange={(id) => setGame(id === 'both' ? undefined : id)}
        />
      </div>
      {scope === 'cards' && (
        <div className="lookup-filters">
          <TextField
            label="Type"
            hideLabel
            placeholder="Type or tag"
            className="grow"
            value={filter.type}
            onChange={(type) => setFilter({ ...filter, type })}
          />
          <TextField
            label="Text"
            hideLabel
            placeholder="Text has…"
            className="grow"
            value={filter.text}
            onChange={(text) => setFilter({ ...filter, text })}
          />
        </div>
      )}
    </search>
  );
}

function RowItem({ id, icon: Icon, title, detail, excerpt, open }: Row & { readonly id: number }): ReactNode {
  return (
    <ListBoxItem id={id} textValue={title} onAction={open} className="option lookup-row">
      <Icon aria-hidden size={16} />
      <div className="grow">
        <Text slot="label">
          <strong>{title}</strong> <span className="muted small">{detail}</span>
        </Text>
        {excerpt && <Text slot="description">{excerpt}</Text>}
      </div>
    </ListBoxItem>
  );
}
