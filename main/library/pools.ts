import { groupBy } from '../../engine/core/groups';
import { magicPool } from '../../engine/library/magic/pool';
import { type PoolReport, someOf } from '../../engine/library/report';
import { riftboundPool, strayErrata } from '../../engine/library/riftbound/pool';
import type { Source } from '../../engine/library/source';
import { GAME_TITLES } from '../../engine/scenario/titles';
import type { GameName } from '../../engine/scenario/types';
import type { NamedRow, RowFile } from './row-file';
import type { PoolEntries } from './shelves';

type PoolEntry = PoolEntries[GameName];

export interface Pool {
  readonly rows: readonly NamedRow<PoolEntry>[];
  readonly warnings: readonly string[];
}

function mergeRiftbound(all: readonly Source[]): Pool {
  const sources = all.filter((source) => source.holds === 'riftbound');
  const entries = riftboundPool(sources);
  const doubted = entries.flatMap(({ card }) => (card.doubts ?? []).map((doubt) => ({ name: card.name, doubt })));
  const doubts = Array.from(
    groupBy(doubted, ({ doubt }) => doubt),
    ([doubt, cards]) => `${someOf(cards.map(({ name }) => name))}: ${doubt}`,
  );
  const stray = strayErrata(sources, entries).map(({ card }) => card);
  return {
    rows: entries.map((row) => ({
      name: row.card.name,
      aliases: [...(row.card.aliases ?? []), ...(row.card.codes ?? [])],
      row,
    })),
    warnings: stray.length > 0 ? [...doubts, `Errata wait for cards that are not imported: ${someOf(stray)}.`] : doubts,
  };
}

function mergeMagic(all: readonly Source[]): Pool {
  const entries = magicPool(all.filter((source) => source.holds === 'magic'));
  const rows = entries.map((row) => {
    const { otherNames = [], ...card } = row.card;
    const faceNames = card.faces.length > 1 ? card.faces.map((face) => face.name) : [];
    return { name: card.name, aliases: [...faceNames, ...otherNames], row: { ...row, card } };
  });
  return { rows, warnings: [] };
}

export const MERGE: Record<GameName, (sources: readonly Source[]) => Pool> = {
  riftbound: mergeRiftbound,
  magic: mergeMagic,
};

const NOT_WORDING = { oracleId: undefined, rank: undefined, legalities: undefined, codes: undefined, bans: undefined };

export function reportPool(game: GameName, old: RowFile<PoolEntry>, { rows, warnings }: Pool): PoolReport {
  const known = new Set(old.names);
  const kept = rows.filter(({ name }) => known.has(name));
  const wording = (entry: PoolEntry | undefined): string => JSON.stringify({ ...entry?.card, ...NOT_WORDING });
  const changed = kept.filter(({ name, row }) => wording(old.find(name)) !== wording(row)).map(({ name }) => name);
  const [added, removed] = [rows.length - kept.length, known.size - kept.length];
  return { game: GAME_TITLES[game], added, changed, removed, total: rows.length, warnings };
}
