import { digest } from '../core/digest';
import type { GameName } from '../scenario/types';
import type { SourceSummary } from './catalogue';
import CITED_WORDINGS from './cited-wordings.json';
import { wordingKey } from './documents/sections';
import type { DocumentFormat, Section } from './source';

export interface CitedRule {
  readonly game: GameName;
  readonly book: DocumentFormat;
  readonly version: string;
  readonly number: string;
}

export interface FoundRule {
  readonly document: string;
  readonly section: string;
  /** False where the cited version lacks and another has a rule with the same wording. */
  readonly exact: boolean;
}

export function fingerprint(section: Section): string {
  return digest(wordingKey(section)).slice(0, 12);
}

export function citationKey({ game, book, version, number }: CitedRule): string {
  return `${game} ${book} ${version} ${number}`;
}

/**
 * Numbers move between versions, so a number is looked up only in the version that was cited. In
 * any other, a rule is found by the fingerprint that `npm run check:citations` took of its wording.
 */
export function findCited(
  cited: CitedRule,
  sources: readonly SourceSummary[],
  sectionsOf: (document: SourceSummary) => readonly Section[],
  fingerprints: Readonly<Record<string, string>> = CITED_WORDINGS,
): FoundRule | null {
  const editions = sources.filter(({ game, format }) => game === cited.game && format === cited.book);
  const own = editions.find(({ version }) => version === cited.version);
  if (own && sectionsOf(own).some(({ id }) => id === cited.number)) {
    return { document: own.id, section: cited.number, exact: true };
  }
  const wording = fingerprints[citationKey(cited)];
  for (const edition of wording ? editions : []) {
    const [match, rival] = sectionsOf(edition).filter((each) => each.number !== null && fingerprint(each) === wording);
    if (match && !rival) return { document: edition.id, section: match.id, exact: false };
  }
  return null;
}
