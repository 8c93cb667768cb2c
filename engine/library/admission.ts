import { type SourceSummary, sameEdition } from './catalogue';
import type { SourceReport } from './report';
import type { Source } from './source';

export interface Admission {
  readonly status: SourceReport['status'];
  /** Newest first. */
  readonly sources: readonly SourceSummary[];
}

/** What a source has a record of, by name. */
function subjectsOf(source: Source): string[] {
  if (source.holds === 'document') return [];
  const cards = source.cards.map(({ name }) => name);
  return source.holds === 'riftbound'
    ? [...cards, ...source.errata.map(({ card, date }) => `${card} ${date}`)]
    : [...cards, ...source.rulings.map(({ oracleId, card }) => `rulings ${oracleId ?? card}`)];
}

/** A new source goes first, unless its date shows that others of its kind are newer. */
function placed(sources: readonly SourceSummary[], added: SourceSummary): SourceSummary[] {
  const isNewer = ({ holds, date }: SourceSummary): boolean =>
    holds === added.holds && date !== null && added.date !== null && date > added.date;
  return sources.toSpliced(sources.findLastIndex(isNewer) + 1, 0, added);
}

function admitDocument(sources: readonly SourceSummary[], added: SourceSummary): Admission {
  const rival = sources.find((source) => sameEdition(source, added));
  if (!rival) return { status: 'added', sources: placed(sources, added) };
  const isPoorer = added.partial && (!rival.partial || (rival.counts.rules ?? 0) > (added.counts.rules ?? 0));
  if (isPoorer) return { status: 'outranked', sources };
  return { status: 'replaced', sources: sources.with(sources.indexOf(rival), added) };
}

function admitCards(sources: readonly SourceSummary[], added: SourceSummary, open: (id: string) => Source): Admission {
  const all = placed(sources, added);
  const subjects = new Set(subjectsOf(open(added.id)));
  // A download is the service's whole list, so a card that it no longer has was renamed or withdrawn.
  const isNextDownload = ({ downloaded, counts }: SourceSummary): boolean =>
    downloaded && added.downloaded && subjects.size >= 0.9 * (counts.cards ?? 0);
  const isSuperseded = (older: SourceSummary): boolean =>
    older.format === added.format &&
    (isNextDownload(older) || subjectsOf(open(older.id)).every((subject) => subjects.has(subject)));
  const kept = all.filter((source, at) => at <= all.indexOf(added) || !isSuperseded(source));
  return { status: kept.length < all.length ? 'replaced' : 'added', sources: kept };
}

/** Decides where a source goes among the library's others, and which of them it replaces. */
export function admit(
  sources: readonly SourceSummary[],
  added: SourceSummary,
  open: (id: string) => Source,
): Admission {
  if (sources.some(({ id }) => id === added.id)) {
    // Importing it again makes its cards count as the newest; downloading it again shows that it is current.
    const others = sources.filter(({ id }) => id !== added.id);
    return { status: 'unchanged', sources: placed(others, added) };
  }
  return added.holds === 'document' ? admitDocument(sources, added) : admitCards(sources, added, open);
}
