import type { GameName } from '../scenario/types';
import type { Source } from './source';

/** What the library knows of a source without opening it. */
export interface SourceSummary {
  /** A digest of its records. */
  readonly id: string;
  readonly holds: Source['holds'];
  readonly format: Source['format'];
  readonly game: GameName | null;
  readonly title: string;
  readonly version: string | null;
  readonly date: string | null;
  readonly partial: string | null;
  /** The file's name, or the service that it was downloaded from. */
  readonly origin: string;
  readonly downloaded: boolean;
  readonly importedAt: string;
  readonly counts: Counts;
}

export const COUNTED = ['cards', 'errata', 'rulings', 'rules', 'passages'] as const;
export type Counts = Readonly<Partial<Record<(typeof COUNTED)[number], number>>>;
export type Arrival = Pick<SourceSummary, 'origin' | 'downloaded' | 'importedAt'>;

function countsOf(source: Source): Counts {
  if (source.holds === 'riftbound') return { cards: source.cards.length, errata: source.errata.length };
  if (source.holds === 'magic') return { cards: source.cards.length, rulings: source.rulings.length };
  const rules = source.sections.filter(({ number }) => number !== null).length;
  return { rules, passages: source.sections.length - rules };
}

export function summarise(id: string, source: Source, arrival: Arrival): SourceSummary {
  const { holds, format, title, date } = source;
  const { game, version, partial } =
    source.holds === 'document' ? source : { game: source.holds, version: null, partial: null };
  return { id, holds, format, game, title, version, date, partial, ...arrival, counts: countsOf(source) };
}

const SINGULAR = { cards: 'card', errata: 'erratum', rulings: 'ruling', rules: 'rule', passages: 'passage' } as const;

export function describeCounts(counts: Counts): string {
  return COUNTED.flatMap((noun) => {
    const count = counts[noun];
    return count ? [`${count.toLocaleString('en')} ${count === 1 ? SINGULAR[noun] : noun}`] : [];
  }).join(', ');
}

/** Sources run from newest to oldest. A new one goes first, unless its date shows that others are newer. */
export function withSource(sources: readonly SourceSummary[], added: SourceSummary): SourceSummary[] {
  const others = sources.filter(({ id }) => id !== added.id);
  const isNewer = ({ holds, date }: SourceSummary): boolean =>
    holds === added.holds && date !== null && added.date !== null && date > added.date;
  return others.toSpliced(others.findLastIndex(isNewer) + 1, 0, added);
}
