import { join } from 'node:path';
import type { Shelf } from '../../engine/core/shelf';
import type { MagicEntry } from '../../engine/library/magic/pool';
import type { RiftboundEntry } from '../../engine/library/riftbound/pool';
import type { GameName, Shelves } from '../../engine/scenario/types';
import { dataDir } from '../data-dir';
import { dataFile, type Manifest, readManifest, readStored } from './manifest';
import { reopened } from './reopened';
import { parseTable, type Table } from './table';

export function libraryFolder(dataFolder: string): string {
  return join(dataFolder, 'library');
}

export function defaultLibraryFolder(): string {
  return libraryFolder(dataDir());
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

const latestShelves = reopened<Shelves>();

/** For a program that outlives an import: the same shelves until the library's cards change. */
export function currentShelves(folder: string): Shelves {
  return latestShelves(JSON.stringify([folder, readManifest(folder).pools]), () => openShelves(folder));
}
