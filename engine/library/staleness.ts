import { RULES_VERSION as MAGIC_VERSION } from '../magic/citations';
import { RULES_VERSION as RIFTBOUND_VERSION } from '../riftbound/citations';
import { type SourceSummary, sameDocument } from './catalogue';
import { identify } from './documents/editions';

/** Both games release a set, and new rules with it, about this often. */
const FRESH_DAYS = 90;
const DAY = 86_400_000;

const CITED = {
  riftbound: identify('rules', RIFTBOUND_VERSION),
  magic: { version: MAGIC_VERSION, date: MAGIC_VERSION },
};

function laterEditions(source: SourceSummary, sources: readonly SourceSummary[]): SourceSummary[] {
  return sources.filter((other) => sameDocument(other, source) && (other.date ?? '') > (source.date ?? ''));
}

export function isSuperseded(source: SourceSummary, sources: readonly SourceSummary[]): boolean {
  return laterEditions(source, sources).some(({ partial }) => !partial);
}

function outdatedByCitations({ game, format, date }: SourceSummary): string | null {
  return game && format === 'rules' && (date ?? '') < (CITED[game].date ?? '') ? CITED[game].version : null;
}

/** A later version of a document that the library has, even in part, or that Floorjudge cites. */
export function newerVersion(source: SourceSummary, sources: readonly SourceSummary[]): string | null {
  return laterEditions(source, sources)[0]?.version ?? outdatedByCitations(source);
}

/** Why a source may be out of date at the time `now`, or null where there is no reason to think so. */
export function staleness(source: SourceSummary, now: number): string | null {
  const { format, date, downloaded, importedAt } = source;
  if (format === 'reference') return null;
  const cited = outdatedByCitations(source);
  if (cited) return `Floorjudge cites version ${cited}, which is newer.`;
  const knownCurrent = downloaded ? importedAt : date;
  if (knownCurrent === null) return 'The file does not say how old it is.';
  const days = Math.floor((now - Date.parse(knownCurrent)) / DAY);
  if (days <= FRESH_DAYS) return null;
  const age = days < 730 ? `${Math.floor(days / 30)} months` : `${Math.floor(days / 365)} years`;
  return downloaded ? `Downloaded ${age} ago.` : `It is ${age} old.`;
}
