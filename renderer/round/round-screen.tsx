import { Monitor } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { ask } from '../bridge';
import { DeckChecks } from '../decks/deck-checks';
import { Decklists } from '../decks/decklists';
import { IS_PHONE } from '../device';
import { StartRound } from '../event/round-panel';
import { whenOpen } from '../records';
import { Button, Tabs } from '../ui';
import { EndOfRound } from './end-of-round';
import { Scorekeeper } from './scorekeeper';

const TABS = [
  {
    id: '/round/tables',
    label: 'End of round',
    content: (
      <EndOfRound>
        {!IS_PHONE && (
          <>
            <span className="grow" />
            <StartRound />
            <Button icon={Monitor} onPress={() => ask('clock.open')}>
              Large clock
            </Button>
          </>
        )}
      </EndOfRound>
    ),
  },
  { id: '/round/checks', label: 'Deck checks', content: <DeckChecks /> },
  { id: '/round/lists', label: 'Decklists', content: <Decklists /> },
  { id: '/round/scorekeeper', label: 'Scorekeeper', content: <Scorekeeper /> },
].slice(0, IS_PHONE ? 2 : undefined);

export const RoundScreen: ComponentType = whenOpen(Round);

function Round(): ReactNode {
  const [location, navigate] = useLocation();
  const tab = TABS.find(({ id }) => location.startsWith(id));
  if (!tab) return <Redirect replace to="/round/tables" />;
  return (
    <div className="page round">
      <h1 className="visually-hidden">Round</h1>
      <Tabs label="Round" tabs={TABS} value={tab.id} onChange={navigate} />
    </div>
  );
}
