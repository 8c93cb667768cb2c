import './sources.css';
import { CloudDownload, FileUp, Library, Package } from 'lucide-react';
import type { ReactNode } from 'react';
import { DropZone, type DropZoneProps, isFileDropItem, ProgressBar } from 'react-aria-components';
import { GAME_TITLES } from '../../../engine/scenario/titles';
import { GAMES, type GameName } from '../../../engine/scenario/types';
import { useShared } from '../../shared-state';
import { Button, EmptyState, Notice, Panel } from '../../ui';
import { useLibrary } from '../overview';
import { cancelJob, download, exportPack, importDropped, importPicked, job } from './jobs';
import { SourceTable } from './source-table';

const SERVICES: Record<GameName, string> = {
  riftbound: 'Cards, errata, Core Rules and Tournament Rules come from OpenRift, a fan-run service.',
  magic: 'Cards and rulings come from Scryfall; rules and policy from Wizards of the Coast.',
};

const onDrop: DropZoneProps['onDrop'] = async ({ items }) => {
  const files = await Promise.all(items.filter(isFileDropItem).map((item) => item.getFile()));
  if (files.length > 0) await importDropped(files);
};

export function Sources(): ReactNode {
  const { sources, error } = useLibrary();
  const isBusy = useShared(job) !== null;
  const gameless = sources.filter(({ game }) => game === null);
  return (
    <DropZone aria-label="Drop files to import" className="sources" isDisabled={isBusy} onDrop={onDrop}>
      {error && <Notice tone="danger">{error}</Notice>}
      <div className="sources-bar">
        <JobStatus />
        <Button icon={FileUp} isDisabled={isBusy} onPress={importPicked}>
          Import files…
        </Button>
        <Button icon={Package} isDisabled={isBusy || sources.length === 0} onPress={exportPack}>
          Export pack…
        </Button>
      </div>
      <div className="sources-games">
        {GAMES.map((game) => (
          <GameSources key={game} game={game} isBusy={isBusy} />
        ))}
        {gameless.length > 0 && (
          <Panel title="Other references">
            <SourceTable sources={gameless} isBusy={isBusy} />
          </Panel>
        )}
      </div>
    </DropZone>
  );
}

function JobStatus(): ReactNode {
  const running = useShared(job);
  if (!running) {
    return (
      <p className="grow muted">
        Drop card files, rules as text or PDF, or another judge’s pack here. Only Download uses the network.
      </p>
    );
  }
  const { title, doing, done } = running;
  return (
    <>
      <ProgressBar aria-label={title} value={done} maxValue={1} className="grow sources-progress">
        <span>
          <strong>{title}</strong> <span className="muted">{doing}</span>
        </span>
        <span className="sources-track">
          <span style={{ width: `${Math.max(done * 100, 3)}%` }} />
        </span>
      </ProgressBar>
      <Button onPress={cancelJob}>Cancel</Button>
    </>
  );
}

function GameSources({ game, isBusy }: { readonly game: GameName; readonly isBusy: boolean }): ReactNode {
  const library = useLibrary();
  const sources = library.sources.filter((source) => source.game === game);
  const title = GAME_TITLES[game];
  const actions = (
    <>
      {library.cards[game] > 0 && (
        <span className="muted numeric">{library.cards[game].toLocaleString('en')} cards</span>
      )}
      <Button variant="primary" size="small" icon={CloudDownload} isDisabled={isBusy} onPress={() => download(game)}>
        Download {title}
      </Button>
    </>
  );
  return (
    <Panel title={title} actions={actions}>
      {sources.length > 0 ? (
        <SourceTable sources={sources} isBusy={isBusy} />
      ) : (
        <EmptyState icon={Library} title="Only the built-in cards so far">
          Download once before the event, and everything works offline. {SERVICES[game]}
        </EmptyState>
      )}
    </Panel>
  );
}
