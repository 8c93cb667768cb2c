import type { GameName } from '../scenario/types';
import { DOCUMENT_FORMATS, type Source } from './source';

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
  /** It says where its cards are legal or banned. */
  readonly hasLegality?: boolean;
}

const COUNTED = ['cards', 'errata', 'rulings', 'rules', 'passages'] as const;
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
  const hasLegality =
    source.holds !== 'document' && source.cards.some((card) => 'legalities' in card || 'bans' in card);
  return {
    id,
    holds,
    format,
    game,
    title,
    version,
    date,
    partial,
    ...arrival,
    counts: countsOf(source),
    ...(hasLegality && { hasLegality }),
  };
}

const SINGULAR = { cards: 'card', errata: 'erratum', rulings: 'ruling', rules: 'rule', passages: 'passage' } as const;

export function describeCounts(counts: Counts): string {
  return COUNTED.flatMap((noun) => {
    const count = counts[noun];
    return count ? [`${count.toLocaleString('en')} ${count === 1 ? SINGULAR[noun] : noun}`] : [];
  }).join(', ');
}

/** The documents that a result, a penalty or a ruling can cite by number. */
export const RULEBOOKS = [
  { game: 'riftbound', book: 'rules', title: 'Riftbound Core Rules' },
  { game: 'riftbound', book: 'tournament', title: 'Riftbound Tournament Rules' },
  { game: 'magic', book: 'rules', title: 'Magic Comprehensive Rules' },
  { game: 'magic', book: 'tournament', title: 'Magic Tournament Rules' },
  { game: 'magic', book: 'infractions', title: 'Magic Infraction Procedure Guide' },
  { game: 'magic', book: 'regular', title: 'Judging at Regular' },
] as const;

export function bookTitle(game: GameName | null, format: Source['format']): string | undefined {
  return RULEBOOKS.find((each) => each.game === game && each.book === format)?.title;
}

/** `Riftbound Core Rules 1.5`; an article goes by its own title. */
export function fullTitle({
  game,
  format,
  title,
  version,
}: Pick<SourceSummary, 'game' | 'format' | 'title' | 'version'>): string {
  return [bookTitle(game, format) ?? title, version].filter(Boolean).join(' ');
}

/** How a ruling names a rule, in words that outlast the library. */
export interface RuleReference {
  readonly document: string;
  readonly version: string;
  readonly number: string;
}

export function referenceTo(document: SourceSummary, section: string): RuleReference {
  return {
    document: fullTitle({ ...document, version: null }),
    version: document.version ?? 'undated',
    number: section,
  };
}

export function sameDocument(a: SourceSummary, b: SourceSummary): boolean {
  // References may share a title, as errata articles do, without being editions of one another.
  if (a.holds !== 'document' || a.format === 'reference') return a.id === b.id;
  return a.game === b.game && a.format === b.format && a.title === b.title;
}

export function sameEdition(a: SourceSummary, b: SourceSummary): boolean {
  return sameDocument(a, b) && a.version === b.version;
}

/** The newest edition of each document and, where that is partial, the newest whole one as well. */
export function currentDocuments(sources: readonly SourceSummary[]): SourceSummary[] {
  const documents = sources.filter(({ holds }) => holds === 'document');
  const precedence: readonly string[] = DOCUMENT_FORMATS;
  const rank = ({ format }: SourceSummary): number => precedence.indexOf(format);
  return documents
    .filter((document, at) => !documents.slice(0, at).some((newer) => sameDocument(newer, document) && !newer.partial))
    .sort((a, b) => rank(a) - rank(b));
}
