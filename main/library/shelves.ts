import { join } from 'node:path';
import type { Shelf } from '../../engine/core/shelf';
import type { MagicEntry } from '../../engine/library/magic/pool';
import { isRebalanced } from '../../engine/library/magic/printings';
import type { RiftboundEntry } from '../../engine/library/riftbound/pool';
import type { Source } from '../../engine/library/source';
import type { GameName, Shelves } from '../../engine/scenario/types';
import { dataDir } from '../data-dir';
import { dataFile, type Manifest, MERGING, readManifest, readStored } from './manifest';
import { MERGE } from './pools';
import { reopened } from './reopened';
import { makeTable, parseTable, type RowFile, without } from './row-file';
import { readSource } from './store';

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

/** Cards that an earlier version merged. Riftbound's are few enough to merge again on opening. */
const UPDATED: {
  readonly [Game in GameName]: (
    stored: RowFile<PoolEntries[Game]>,
    sources: () => Source[],
  ) => RowFile<PoolEntries[Game]>;
} = {
  riftbound: (_, sources) => parseTable(Buffer.from(makeTable(MERGE.riftbound(sources()).rows))),
  magic: (stored) => without(stored, isRebalanced),
};

export function openPool<Game extends GameName>(
  folder: string,
  game: Game,
  { pools, sources }: Manifest = readManifest(folder),
): RowFile<PoolEntries[Game]> {
  const pool = pools[game];
  if (!pool) return { names: [], find: () => undefined, rows: () => [] };
  const stored = readStored(folder, dataFile(folder, pool.id), parseTable<PoolEntries[Game]>);
  if (pool.merging === MERGING) return stored;
  return UPDATED[game](stored, () =>
    sources.filter(({ holds }) => holds === game).map(({ id }) => readSource(folder, id)),
  );
}

function lazyShelf<Printed>(open: () => RowFile<{ readonly card: Printed }>): Shelf<Printed> {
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
