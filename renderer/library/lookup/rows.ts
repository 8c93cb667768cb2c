import { Bookmark as BookmarkIcon, BookOpen, Gavel, type LucideIcon, RectangleVertical, Scale } from 'lucide-react';
import type { Call } from '../../../engine/floor/call';
import { callPlace } from '../../../engine/floor/words';
import { fullTitle, type SourceSummary } from '../../../engine/library/catalogue';
import { GAME_TITLES } from '../../../engine/scenario/titles';
import type { CardResult, RuleResult } from '../../../main/library/channels';
import type { Bookmark } from './bookmarks';
import type { Place } from './place';

/** A line in the look-up's list. */
export interface Row {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly detail: string;
  readonly excerpt?: string;
  readonly open: () => void;
}

type Go = (place: Place) => void;

const iconOf = ({ format }: SourceSummary): LucideIcon =>
  format === 'rules' || format === 'faq' || format === 'reference' ? BookOpen : Scale;

/** Starts a long text shortly before the first word that was searched for. */
function excerptOf(text: string, query: string): string {
  const word = query.toLowerCase().match(/\p{L}{4,}/u)?.[0] ?? '';
  const found = text.toLowerCase().indexOf(word);
  const start = found < 70 ? 0 : text.indexOf(' ', found - 35) + 1;
  return `${start > 0 ? '…' : ''}${text.slice(start, start + 200)}`;
}

export function resultRow(result: CardResult | RuleResult, query: string, go: Go): Row {
  if (result.kind === 'card') {
    const { game, name, detail, text } = result;
    return {
      icon: RectangleVertical,
      title: name,
      detail: `${GAME_TITLES[game]} · ${detail}`,
      excerpt: excerptOf(text, query),
      open: () => go({ kind: 'card', game, name }),
    };
  }
  const { document, section } = result;
  return {
    icon: iconOf(document),
    title: [section.number, section.heading].filter(Boolean).join(' ') || section.id,
    detail: fullTitle(document),
    excerpt: excerptOf(section.text, query),
    open: () => go({ kind: 'rule', document: document.id, section: section.id }),
  };
}

export function rulingRow({ id, details, ruling, ruledBy }: Call, query: string, open: (id: string) => void): Row {
  return {
    icon: Gavel,
    title: callPlace(details),
    detail: `Ruled by ${ruledBy}`,
    excerpt: excerptOf(ruling.text, query),
    open: () => open(id),
  };
}

export function documentRow(document: SourceSummary, go: Go): Row {
  return {
    icon: iconOf(document),
    title: fullTitle({ ...document, version: null }),
    detail: `${document.version ?? document.origin}${document.partial ? ' · partial' : ''}`,
    open: () => go({ kind: 'rule', document: document.id }),
  };
}

/** A bookmark is listed while its edition is in the library. */
export function bookmarkRows(bookmarks: readonly Bookmark[], documents: readonly SourceSummary[], go: Go): Row[] {
  return bookmarks.flatMap(({ document, section, label }) => {
    const edition = documents.find((each) => fullTitle(each) === document);
    if (!edition) return [];
    const open = (): void => go({ kind: 'rule', document: edition.id, section });
    return {
      icon: BookmarkIcon,
      title: section,
      detail: document,
      excerpt: label,
      open,
    };
  });
}
