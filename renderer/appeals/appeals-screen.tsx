import { IS_PHONE } from '../device';
import './appeals.css';
import { Plus } from 'lucide-react';
import { type ComponentType, type ReactNode, useMemo, useState } from 'react';
import { Redirect, useRoute } from 'wouter';
import { isPending } from '../../engine/floor/appeal';
import type { Call } from '../../engine/floor/call';
import { ofType } from '../../engine/floor/entry';
import { findMatters } from '../../engine/floor/matters';
import { isHarsher } from '../../engine/floor/penalty';
import { entryNote, playersWords } from '../../engine/floor/words';
import { AppealBadge, CallLink } from '../calls/call-link';
import { SanctionBadge } from '../penalties/penalty-list';
import { type TableColumn, useBook, useDraft, VirtualTable, whenOpen } from '../records';
import { Button, Page, Panel, Tabs } from '../ui';
import { AppealActions } from './appeal-actions';
import { Hearing } from './hearing';
import { Matters } from './matters';
import { PlaceholderDialog } from './placeholder-dialog';

const href = ({ id }: Call): string => `/calls/${id}`;
const severe = ({ ruling }: Call) => ruling.penalties.filter(({ given }) => isHarsher(given, 'warning'));
const WHERE: TableColumn<Call> = { heading: 'Call', width: 180, cell: (call) => <CallLink call={call} /> };

const HEARD: readonly TableColumn<Call>[] = [
  WHERE,
  { heading: 'Outcome', width: 170, cell: (call) => <AppealBadge call={call} /> },
  { heading: 'Reason', isMinor: true, cell: ({ decision }) => decision?.body.reason },
  { heading: 'Decided by', isMinor: true, width: 150, cell: ({ decision }) => decision?.judge.name },
];
const SEVERE: readonly TableColumn<Call>[] = [
  WHERE,
  {
    heading: 'Penalty',
    cell: (call) =>
      severe(call).map(({ id, given, offender, infraction }) => (
        <span key={id}>
          <SanctionBadge sanction={given} /> {offender.name} · {infraction.name}{' '}
        </span>
      )),
  },
  { heading: 'Judge', isMinor: true, width: 150, cell: ({ ruledBy }) => ruledBy },
];

export const AppealsScreen: ComponentType = whenOpen(Appeals);

function Appeals(): ReactNode {
  const [, params] = useRoute('/appeals/:id');
  const draft = useDraft(params?.id);
  const call = useBook().calls.get(params?.id ?? '');
  if (call && draft?.purpose === 'decide') return <Hearing key={call.id} call={call} draft={draft} />;
  return params ? <Redirect to={call ? href(call) : '/appeals'} replace /> : <Queue />;
}

function Queue(): ReactNode {
  const book = useBook();
  const [isLogging, setLogging] = useState(false);
  const matters = useMemo(() => (IS_PHONE ? [] : findMatters(book)), [book]);
  const calls = [...book.calls.values()];
  const waiting = calls.filter(({ appeal }) => isPending(appeal));
  const heard = calls.filter(({ appeal }) => appeal.state !== 'ruled' && !isPending(appeal)).reverse();
  const reported = calls.filter((call) => severe(call).length > 0).reverse();

  return (
    <Page
      title="Appeals"
      actions={
        !IS_PHONE && (
          <Button icon={Plus} onPress={() => setLogging(true)}>
            Appeal from another laptop
          </Button>
        )
      }
    >
      <div className="with-aside appeal-queue">
        <div className="stack">
          <Panel title={`Waiting (${waiting.length})`} className="appeal-waiting">
            {waiting.length === 0 && <p className="muted">No appeal is waiting.</p>}
            <ul className="plain-list divided">
              {waiting.map((call) => (
                <Waiting key={call.id} call={call} />
              ))}
            </ul>
          </Panel>
          <div className="panel appeal-past">
            <Tabs
              label="Earlier"
              tabs={[
                {
                  id: 'heard',
                  label: `Closed (${heard.length})`,
                  content: <VirtualTable label="Closed appeals" columns={HEARD} rows={heard} href={href} />,
                },
                {
                  id: 'severe',
                  label: `Game Loss or worse (${reported.length})`,
                  content: <VirtualTable label="Game Loss or worse" columns={SEVERE} rows={reported} href={href} />,
                },
              ]}
            />
          </div>
        </div>
        {!IS_PHONE && (
          <Panel title={`To settle (${matters.length})`}>
            <Matters matters={matters} />
          </Panel>
        )}
      </div>
      {isLogging && <PlaceholderDialog onClose={() => setLogging(false)} />}
    </Page>
  );
}

function Waiting({ call }: { readonly call: Call }): ReactNode {
  const made = call.history.findLast(ofType('appeal-made'));
  return (
    <li className="row wrap">
      <div className="grow">
        <strong>
          <CallLink call={call} />
        </strong>{' '}
        <AppealBadge call={call} /> <span className="muted">{playersWords(call.details)}</span>
        <p className="written">
          {call.ruledBy}: {call.ruling.text}
        </p>
        <p className="muted small written">{made && entryNote(made)}</p>
      </div>
      <AppealActions call={call} />
    </li>
  );
}
