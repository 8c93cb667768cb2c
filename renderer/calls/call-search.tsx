import { ListFilter, SearchX } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { type Call, isPlaceholder } from '../../engine/floor/call';
import { type CallQuery, findCalls } from '../../engine/floor/search';
import { minuteOf } from '../../engine/floor/time';
import { counted, playersWords, tableWords } from '../../engine/floor/words';
import { IS_PHONE } from '../device';
import { SanctionBadge } from '../penalties/penalty-list';
import { type TableColumn, useBook, VirtualTable } from '../records';
import { Badge, Button, EmptyState, Panel, TextField } from '../ui';
import { AppealBadge, UnsentBadge } from './call-link';

const FILTERS = {
  player: 'Player',
  table: 'Table',
  round: 'Round',
  judge: 'Judge',
  card: 'Card',
  rule: 'Rule',
  infraction: 'Infraction',
} as const;
const href = ({ id }: Call): string => `/calls/${id}`;

const COLUMNS: readonly TableColumn<Call>[] = [
  { heading: 'Table', width: 90, cell: (call) => <Link href={href(call)}>{tableWords(call.details.table)}</Link> },
  {
    heading: 'When',
    isMinor: true,
    width: 112,
    cell: ({ details }) => (
      <span className="numeric">
        {details.round && `R${details.round} · `}
        {minuteOf(details.openedAt)}
      </span>
    ),
  },
  { heading: 'Players', isMinor: true, width: '22%', cell: ({ details }) => playersWords(details) },
  {
    heading: 'Ruling',
    cell: ({ ruling }) => ruling.text || ruling.penalties.map(({ infraction }) => infraction.name).join(', '),
  },
  { heading: 'Judge', isMinor: true, width: '12%', cell: ({ ruledBy }) => ruledBy },
  {
    heading: 'Outcome',
    width: '17%',
    cell: (call) => (
      <>
        <UnsentBadge call={call} />
        {call.rivals.length > 0 && <Badge tone="danger">Conflict</Badge>}
        {isPlaceholder(call) && <Badge>Placeholder</Badge>}
        <AppealBadge call={call} />
        {call.ruling.penalties.map(({ id, given }) => (
          <SanctionBadge key={id} sanction={given} />
        ))}
      </>
    ),
  },
];

export function CallSearch(): ReactNode {
  const book = useBook();
  const [query, setQuery] = useState<CallQuery>({});
  const [isFiltering, setFiltering] = useState(false);
  const calls = useMemo(() => findCalls(book, query), [book, query]);
  const field = (part: keyof CallQuery) => ({
    value: query[part] ?? '',
    onChange: (value: string) => setQuery({ ...query, [part]: value }),
  });

  function toggleFilters(): void {
    setFiltering(!isFiltering);
    setQuery({ text: query.text });
  }
  const actions = (
    <>
      <TextField
        label="Search calls"
        hideLabel
        className="call-search"
        placeholder="Search names, cards, rules and text"
        {...field('text')}
      />
      {!IS_PHONE && (
        <Button icon={ListFilter} aria-expanded={isFiltering} onPress={toggleFilters}>
          {isFiltering ? 'Clear filters' : 'Filter'}
        </Button>
      )}
    </>
  );
  const total = counted(book.calls.size, IS_PHONE ? 'recent or penalised call' : 'ruling');
  return (
    <Panel
      title={calls.length < book.calls.size ? `${calls.length.toLocaleString('en')} of ${total}` : total}
      className="flush grow"
      actions={actions}
    >
      {isFiltering && (
        <div className="row call-filters">
          {(Object.keys(FILTERS) as (keyof typeof FILTERS)[]).map((part) => (
            <TextField key={part} label={FILTERS[part]} className="grow" {...field(part)} />
          ))}
        </div>
      )}
      {calls.length > 0 ? (
        <VirtualTable label="Rulings" columns={COLUMNS} rows={calls} href={href} />
      ) : (
        <EmptyState icon={SearchX} title="No ruling matches" />
      )}
    </Panel>
  );
}
