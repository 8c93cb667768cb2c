import { groupBy } from '../core/groups';
import { type Counts, describeCounts } from './catalogue';
import type { Skipped } from './source';

export interface Progress {
  readonly doing: string;
  /** From 0 to 1. */
  readonly done: number;
}

/** What became of one file, or of one source in a pack. */
export interface SourceReport {
  readonly origin: string;
  readonly title: string;
  readonly status: 'added' | 'replaced' | 'unchanged' | 'outranked';
  readonly counts: Counts;
  readonly partial: string | null;
  readonly skipped: readonly Skipped[];
}

/** How one game's cards differ from before. */
export interface PoolReport {
  readonly game: string;
  readonly added: number;
  readonly changed: readonly string[];
  readonly removed: number;
  readonly total: number;
  readonly warnings: readonly string[];
}

export interface ImportReport {
  readonly sources: readonly SourceReport[];
  readonly refused: readonly Skipped[];
  readonly pools: readonly PoolReport[];
}

const STATUS_WORDS: Record<SourceReport['status'], string> = {
  added: 'Added',
  replaced: 'Replaced an earlier copy',
  unchanged: 'Already in the library',
  outranked: 'Not kept, as the library has a fuller or newer copy',
};

export function someOf(names: readonly string[]): string {
  return names.slice(0, 5).join('; ') + (names.length > 5 ? ` and ${names.length - 5} more` : '');
}

export function describeSource({ status, counts, partial, skipped }: SourceReport): string[] {
  const skips = Array.from(
    groupBy(skipped, ({ why }) => why),
    ([why, group]) => `Skipped (${why}): ${someOf(group.map(({ name }) => name))}.`,
  );
  return [`${STATUS_WORDS[status]}: ${describeCounts(counts)}.`, ...(partial ? [`Partial. ${partial}`] : []), ...skips];
}

export function describePool({ game, added, changed, removed, total, warnings }: PoolReport): string[] {
  const count = (number: number): string => number.toLocaleString('en');
  const changes = `${count(added)} added, ${count(changed.length)} changed${removed ? `, ${count(removed)} removed` : ''}`;
  return [
    `${game} cards: ${changes}, ${count(total)} in all.`,
    ...(changed.length > 0 ? [`Changed: ${someOf(changed)}.`] : []),
    ...warnings,
  ];
}
