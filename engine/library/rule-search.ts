import MiniSearch from 'minisearch';
import type { SourceSummary } from './catalogue';
import { wordingOf } from './documents/sections';
import type { Section } from './source';
import { forgiving, searchTerm } from './terms';

export interface OpenDocument {
  readonly summary: SourceSummary;
  readonly sections: readonly Section[];
}

export interface RuleHit {
  readonly document: SourceSummary;
  readonly section: Section;
}

export type RuleSearch = (query: string, wanted: (document: SourceSummary) => boolean, limit: number) => RuleHit[];

const NUMBER = /^(?:rule |section )?(\d{1,3}(?:\.[\da-z.]*)?)$/i;

/** `613.7a`, `613.7.a` and `613.7a.` are one number. */
function levelsOf(number: string): string {
  return `${number
    .toLowerCase()
    .match(/\d+|[a-z]+/g)
    ?.join('.')}.`;
}

export function isRuleNumber(query: string): boolean {
  return NUMBER.test(query.trim());
}

/** The rule with this number in each document, then the subrules of each. */
function byNumber(hits: readonly RuleHit[], query: string): RuleHit[] {
  const typed = NUMBER.exec(query.trim())?.[1] ?? '';
  const [stem, levels] = [typed.split('.')[0] ?? '', levelsOf(typed)];
  const near = hits.filter(({ section }) => section.number?.startsWith(stem));
  const levelsIn = ({ section }: RuleHit): string => levelsOf(section.number ?? '');
  const under = near.filter((hit) => levelsIn(hit).startsWith(levels));
  return [...under.filter((hit) => levelsIn(hit) === levels), ...under.filter((hit) => levelsIn(hit) !== levels)];
}

/** Where a partial edition is searched beside an older whole one, what they share is found once, in the newer. */
function isRepeat({ document: edition, section }: RuleHit, firstSeen: Map<string, string>): boolean {
  const key = `${edition.game} ${edition.title} ${wordingOf(section)}`;
  if (!firstSeen.has(key)) firstSeen.set(key, edition.id);
  return firstSeen.get(key) !== edition.id;
}

function indexOf(hits: readonly RuleHit[]): MiniSearch {
  const firstSeen = new Map<string, string>();
  const index = new MiniSearch({ fields: ['heading', 'text'], processTerm: searchTerm });
  hits.forEach((hit, id) => {
    if (!isRepeat(hit, firstSeen)) index.add({ ...hit.section, id });
  });
  return index;
}

/** Finds rules by number or by words. `documents` come in order of precedence; the index is built on first use. */
export function ruleSearch(documents: readonly OpenDocument[]): RuleSearch {
  const hits = documents.flatMap(({ summary, sections }) =>
    sections.map((section) => ({ document: summary, section })),
  );
  let index: MiniSearch | undefined;
  return (query, wanted, limit) => {
    const isWanted = (hit: RuleHit | undefined): hit is RuleHit => hit !== undefined && wanted(hit.document);
    if (isRuleNumber(query)) return byNumber(hits, query).filter(isWanted).slice(0, limit);
    index ??= indexOf(hits);
    // A numbered rule outranks the glossary entry that points to it.
    const boostDocument = (id: number): number =>
      isWanted(hits[id]) ? 1 + Number(hits[id].section.number !== null) / 2 : 0;
    const results = index.search(query, { ...forgiving(), boost: { heading: 3 }, boostDocument });
    return results.slice(0, limit).flatMap(({ id }) => hits[id] ?? []);
  };
}
