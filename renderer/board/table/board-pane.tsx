import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, Menu, Panel, Segmented } from '../../ui';
import { useBench } from '../bench';
import { BattlefieldDialog } from '../forms/battlefield-dialog';
import { ObjectDialog } from '../forms/object-dialog';
import { SetupDialog } from '../forms/setup-dialog';
import { TypedCardDialog } from '../forms/typed-card-dialog';
import { BoardTable } from './board-table';
import { ObjectBar } from './object-bar';
import { Timestamps } from './timestamps';

const VIEWS = [
  { id: 'table', label: 'Table' },
  { id: 'timestamps', label: 'Timestamps' },
] as const;

export function BoardPane(): ReactNode {
  const { draft, roster, selected, isEditable, show } = useBench();
  const [view, setView] = useState<(typeof VIEWS)[number]['id']>('table');
  const member = roster.find(({ id }) => id === selected);

  const additions = [
    { label: 'Card by name…', onAction: () => show(<ObjectDialog />) },
    { label: 'Card by its text…', onAction: () => show(<TypedCardDialog />) },
    ...(draft.game === 'riftbound'
      ? [{ label: 'Another battlefield…', onAction: () => show(<BattlefieldDialog />) }]
      : []),
    { label: 'Players and turn…', onAction: () => show(<SetupDialog />) },
    ...Object.keys(draft.cards ?? {}).map((name) => ({
      label: `Edit the text of ${name}…`,
      onAction: () => show(<TypedCardDialog name={name} />),
    })),
  ];
  const actions = (
    <>
      <Segmented label="View" hideLabel className="compact" options={VIEWS} value={view} onChange={setView} />
      {isEditable && (
        <Menu actions={additions}>
          <Button size="small" icon={Plus} aria-label="Add to the board">
            Add
          </Button>
        </Menu>
      )}
    </>
  );
  return (
    <Panel title="Board" actions={actions} className="board-pane">
      <div className="board-view">{view === 'table' ? <BoardTable /> : <Timestamps />}</div>
      {isEditable && view === 'table' && member && <ObjectBar member={member} />}
    </Panel>
  );
}
