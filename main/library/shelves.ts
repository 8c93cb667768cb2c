import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Shelf } from '../../engine/core/shelf';
import type { MagicEntry } from '../../engine/library/magic/pool';
import type { RiftboundEntry } from '../../engine/library/riftbound/pool';
import type { GameName, Shelves } from '../../engine/scenario/types';
import { dataFile, type Manifest, readManifest, readStored } from './manifest';
import { parseTable, type Table } from './table';

/** The `library` folder in Electron's `userData`, worked out without Electron so that the command line finds it. */
export function defaultLibraryFolder(): string {
  return join(settingsFolder(), 'Floorjudge', 'library');
}

function settingsFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA ?? join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

export interface PoolEntries {
  readonly riftbound: RiftboundEntry;
  readonly magic: MagicEntry;
}

export function openPool<Game extends GameName>(
  folder: string,
  game: Game,
  { pools }: Manifest = readManifest(folder),
): Table<PoolEntries[Game]> {
  const pool = pools[game];
  if (!pool) return { names: [], find: () => undefined, rows: () => [] };
  return readStored(folder, dataFile(folder, pool.id), parseTable<PoolEntries[Game]>);
}

function lazyShelf<Printed>(open: () => Table<{ readonly card: Printed }>): Shelf<Printed> {
  let table: ReturnType<typeof open> | undefined;
  const opened = (): ReturnType<typeof open> => {
    table ??= open();
    return table;
  };
  return { find: (name) => opened().find(name)?.card, names: () => opened().names };
}

/** Touches the disk only when a game's cards are first asked for. A missing folder is an empty library. */
export function openShelves(folder: string): Shelves {
  return {
    riftbound: lazyShelf(() => openPool(folder, 'riftbound')),
    magic: lazyShelf(() => openPool(folder, 'magic')),
  };
}
