import MiniSearch from 'minisearch';
import type { SourceSummary } from './catalogue';
import { wordingOf } from './documents/sections';
import type { DocumentFormat, Section } from './source';
import { bestFirst, everyWord, searchTerm } from './terms';

export interface OpenDocument {
  readonly summary: SourceSummary;
  readonly sections: readonly Section[];
}

export interface RuleHit {
  readonly document: SourceSummary;
  readonly section: Section;
}

interface NumberedHit {
  readonly hit: RuleHit;
  readonly levels: string;
}

export type RuleSearch = (query: string, wanted: (document: SourceSummary) => boolean, limit: number) => RuleHit[];

const NUMBER = /^(?:(rule|section|cr|tr|mtr|ipg) ?)?(\d{1,3}(?:\.[\da-z.]*)?)$/;
const BOOKS: Readonly<Record<string, DocumentFormat>> = {
  cr: 'rules',
  tr: 'tournament',
  mtr: 'tournament',
  ipg: 'infractions',
};
/** A question in a judge's own words has some that no rule uses; this share of them is enough. */
const ENOUGH_WORDS = 0.5;

/** `613.7a`, `613.7.a` and `613.7a.` are one number, as are `054.1` and `54.1`. */
function levelsOf(number: string): string {
  const levels = number.replace(/^0+(?=\d)/, '').match(/\d+|[a-z]+/g) ?? [];
  return `${levels.join('.')}.`;
}

export function isRuleNumber(query: string): boolean {
  return NUMBER.test(query.trim().toLowerCase());
}

/** The rule with this number in each document, then the subrules of each. */
function byNumber(hits: readonly NumberedHit[], query: string): RuleHit[] {
  const [, book = '', typed = ''] = NUMBER.exec(query.trim().toLowerCase()) ?? [];
  const levels = levelsOf(typed);
  const under = hits.filter(
    (each) => each.levels.startsWith(levels) && (BOOKS[book] ?? each.hit.document.format) === each.hit.document.format,
  );
  return under.sort((a, b) => Number(b.levels === levels) - Number(a.levels === levels)).map(({ hit }) => hit);
}

function byWords(index: MiniSearch): (query: string, weightOf: (id: number) => number) => number[] {
  const options = { boost: { heading: 3 } };
  const withEveryWord = everyWord(index, 6, options);
  return (query, weightOf) => {
    const weighed = (scores: Iterable<[number, number]>): number[] =>
      bestFirst(Array.from(scores, ([id, score]) => [id, score * weightOf(id)] as const).filter(([, score]) => score));
    const found = weighed(withEveryWord(query));
    const words = query.split(/\s+/).filter(searchTerm).length;
    if (found.length > 0 || words < 4) return found;
    const near = index.search(query, options).filter(({ queryTerms }) => queryTerms.length >= words * ENOUGH_WORDS);
    return weighed(near.map(({ id, score }) => [id, score]));
  };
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
  const numbered = hits.flatMap((hit) => (hit.section.number ? { hit, levels: levelsOf(hit.section.number) } : []));
  let search: ReturnType<typeof byWords> | undefined;
  return (query, wanted, limit) => {
    const isWanted = (hit: RuleHit | undefined): hit is RuleHit => hit !== undefined && wanted(hit.document);
    if (isRuleNumber(query)) return byNumber(numbered, query).filter(isWanted).slice(0, limit);
    search ??= byWords(indexOf(hits));
    // A numbered rule outranks the glossary entry that points to it.
    const weightOf = (id: number): number =>
      isWanted(hits[id]) ? 1 + Number(hits[id].section.number !== null) / 2 : 0;
    return search(query, weightOf)
      .slice(0, limit)
      .flatMap((id) => hits[id] ?? []);
  };
}
