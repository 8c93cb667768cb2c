import { groupBy } from '../../engine/core/groups';
import { currentDocuments, fullTitle, referenceTo, type SourceSummary } from '../../engine/library/catalogue';
import { wordingOf } from '../../engine/library/documents/sections';
import { isRuleNumber, type RuleHit, ruleSearch } from '../../engine/library/rule-search';
import { newerVersion } from '../../engine/library/staleness';
import { GAME_TITLES } from '../../engine/scenario/titles';
import type { GameName } from '../../engine/scenario/types';
import { openDocument } from '../library/documents';
import { readManifest } from '../library/manifest';

const MOST_MATCHES = 10;

function asJson({ document, section }: RuleHit): string {
  return JSON.stringify({ ...referenceTo(document, section.number ?? section.id), text: wordingOf(section) });
}

function asText(hits: readonly [RuleHit, ...RuleHit[]], documents: readonly SourceSummary[]): string {
  const [{ document }] = hits;
  const rules = hits.map(({ section }) => [section.number, wordingOf(section)].filter(Boolean).join(' '));
  const newer = newerVersion(document, documents);
  const title = [fullTitle(document), document.partial && '(partial)', newer && `(numbers may differ in ${newer})`]
    .filter(Boolean)
    .join(' ');
  return [title, ...rules.map((rule) => `  ${rule.replaceAll('\n', '\n    ')}`)].join('\n');
}

/** Exits 1 where nothing is found. */
export function showRules(game: GameName, query: string, { library, json }: { library: string; json?: boolean }): void {
  const documents = currentDocuments(readManifest(library).sources).filter((each) => (each.game ?? game) === game);
  const search = ruleSearch(documents.map((summary) => openDocument(library, summary)));
  const hits = search(query, () => true, isRuleNumber(query) ? Number.POSITIVE_INFINITY : MOST_MATCHES);
  if (hits.length === 0) {
    const searched = documents.map(fullTitle).join(', ');
    const empty = `The library has no ${GAME_TITLES[game]} rules. Import them, or download them in the app.`;
    console.error(searched ? `Nothing matches "${query}" in ${searched}.` : empty);
    process.exitCode = 1;
  } else if (json) console.log(hits.map(asJson).join('\n'));
  else
    console.log(
      Array.from(groupBy(hits, ({ document }) => document.id).values(), (group) => asText(group, documents)).join(
        '\n\n',
      ),
    );
}
