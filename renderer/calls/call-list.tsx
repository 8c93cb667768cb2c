import { Gavel, GraduationCap, Lock, Plus, StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import { GAME_TITLES } from '../../engine/scenario/titles';
import { EXAMPLES } from '../board';
import { IS_PHONE } from '../device';
import { Readiness } from '../library/readiness';
import { Opening, useBook, useIsOpening, useRecords } from '../records';
import { Button, EmptyState, Menu, Page } from '../ui';
import { openCall } from './actions';
import { CallSearch } from './call-search';
import { openExample } from './examples';
import { ExtensionsPanel } from './extensions-panel';
import { OpenCalls } from './open-calls';

export function CallList(): ReactNode {
  const book = useBook();
  const locked = useRecords((records) => records.locked);
  const isOpening = useIsOpening();
  const { round } = book.event;
  if (locked)
    return (
      <EmptyState icon={Lock} title="The records cannot be opened">
        {locked}
      </EmptyState>
    );
  const actions = (
    <>
      {!IS_PHONE && (
        <>
          <Menu actions={EXAMPLES.map((example) => ({ label: example.title, onAction: () => openExample(example) }))}>
            <Button variant="quiet" icon={GraduationCap}>
              Examples
            </Button>
          </Menu>
          <Button icon={StickyNote} onPress={() => openCall({ fromSlip: true })}>
            Enter a paper slip
          </Button>
        </>
      )}
      <Button variant="primary" icon={Plus} keys="N" onPress={() => openCall()}>
        New call
      </Button>
    </>
  );
  return (
    <Page title="Calls" actions={actions}>
      <OpenCalls />
      {isOpening && <Opening />}
      {!isOpening && book.calls.size === 0 && <NoCalls />}
      {book.calls.size > 0 && (
        <div className={round ? 'with-aside call-list' : 'call-list'}>
          <CallSearch />
          {round && !IS_PHONE && <ExtensionsPanel round={round} />}
        </div>
      )}
    </Page>
  );
}

function NoCalls(): ReactNode {
  const game = useBook().event.settings?.game;
  if (IS_PHONE) return <EmptyState icon={Gavel} title="No rulings yet" />;
  return (
    <div className="call-welcome">
      <Readiness game={game} />
      <EmptyState icon={Gavel} title="No rulings yet">
        Press <kbd>N</kbd> to take a call; no event needs setting up first. Or try an example, which stays apart from
        real records.
      </EmptyState>
      <ul className="plain-list call-examples" aria-label="Example calls">
        {EXAMPLES.map((example) => (
          <li key={example.title}>
            <button type="button" onClick={() => openExample(example)}>
              <span className="label">{GAME_TITLES[example.scenario.game]}</span>
              <strong>{example.title}</strong>
              <span className="muted">{example.question}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
