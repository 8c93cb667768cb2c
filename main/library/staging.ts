import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { admit } from '../../engine/library/admission';
import { type Arrival, fullTitle, type SourceSummary, summarise } from '../../engine/library/catalogue';
import type { ImportReport, PoolReport, Progress, SourceReport } from '../../engine/library/report';
import type { Parsed, Skipped, Source } from '../../engine/library/source';
import { GAMES } from '../../engine/scenario/types';
import type { DroppedFile } from './channels';
import { readBytes } from './decoding';
import { parseBytes } from './files';
import { LIBRARY_FORMAT, type Manifest, MERGING, readManifest } from './manifest';
import { MERGE, reportPool } from './pools';
import { makeTable } from './row-file';
import { openPool } from './shelves';
import { keep, readSource, type Staged } from './store';

/** A source on its way into the library. */
export interface Incoming extends Parsed {
  readonly arrival: Arrival;
}

export interface StagedImport extends Staged {
  readonly report: ImportReport;
}

/** A path, or a file that was dropped on the window, whose path the page never learns. */
export type ImportedFile = string | DroppedFile;

export type OnProgress = (progress: Progress) => void;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Merges a game's cards again where its sources have changed. */
function withSources(
  folder: string,
  before: Manifest,
  sources: readonly SourceSummary[],
  open: (id: string) => Source,
): Staged & { pools: PoolReport[] } {
  const pools = { ...before.pools };
  const reports = GAMES.flatMap((game) => {
    const idsOf = (list: readonly SourceSummary[]): string[] =>
      list.filter(({ holds }) => holds === game).map(({ id }) => id);
    if (isDeepStrictEqual(idsOf(sources), idsOf(before.sources))) return [];
    const pool = MERGE[game](idsOf(sources).map(open));
    pools[game] = { id: keep(folder, makeTable(pool.rows)), cards: pool.rows.length, merging: MERGING };
    return [reportPool(game, openPool(folder, game, before), pool)];
  });
  return { before, after: { format: LIBRARY_FORMAT, sources, pools }, pools: reports };
}

export function stageSources(folder: string, incoming: readonly Incoming[], refused: readonly Skipped[]): StagedImport {
  const before = readManifest(folder);
  const opened = new Map<string, Source>();
  const open = (id: string): Source => opened.get(id) ?? readSource(folder, id);
  let { sources } = before;
  const reports = incoming.map(({ source, arrival, skipped }): SourceReport => {
    const summary = summarise(keep(folder, JSON.stringify(source)), source, arrival);
    opened.set(summary.id, source);
    const admission = admit(sources, summary, open);
    sources = admission.sources;
    const { origin, counts, partial } = summary;
    return { origin, title: fullTitle(summary), status: admission.status, counts, partial, skipped };
  });
  const { pools, ...staged } = withSources(folder, before, sources, open);
  return { ...staged, report: { sources: reports, refused, pools } };
}

/** A file that is refused is reported, and the others are staged without it. */
export async function stageFiles(
  folder: string,
  files: readonly ImportedFile[],
  onProgress?: OnProgress,
): Promise<StagedImport> {
  const importedAt = new Date().toISOString();
  const incoming: Incoming[] = [];
  const refused: Skipped[] = [];
  const steps = files.length + 1;
  for (const [step, file] of files.entries()) {
    const origin = typeof file === 'string' ? basename(file) : file.name;
    onProgress?.({ doing: `Reading ${origin}`, done: step / steps });
    try {
      const bytes = typeof file === 'string' ? await readBytes(file) : Buffer.from(file.bytes);
      const parsed = await parseBytes(bytes, origin);
      if (Array.isArray(parsed)) incoming.push(...parsed.map((packed) => ({ ...packed, skipped: [] })));
      else incoming.push({ ...parsed, arrival: { origin, downloaded: false, importedAt } });
    } catch (error) {
      refused.push({ name: origin, why: messageOf(error) });
    }
  }
  onProgress?.({ doing: 'Filing', done: files.length / steps });
  return stageSources(folder, incoming, refused);
}

export function stageRemoval(folder: string, id: string): StagedImport {
  const before = readManifest(folder);
  const sources = before.sources.filter((source) => source.id !== id);
  const { pools, ...staged } = withSources(folder, before, sources, (each) => readSource(folder, each));
  return { ...staged, report: { sources: [], refused: [], pools } };
}
