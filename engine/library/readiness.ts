import { GAME_TITLES } from '../scenario/titles';
import type { GameName } from '../scenario/types';
import { currentDocuments, fullTitle, RULEBOOKS, type SourceSummary } from './catalogue';
import { staleness } from './staleness';

/** What a library lacks, or has only an old copy of, for an event of this game. A sentence each. */
export function shortcomings(sources: readonly SourceSummary[], game: GameName, now: number): string[] {
  const cards = sources.filter(({ holds, counts }) => holds === game && counts.cards);
  const documents = currentDocuments(sources).filter((source) => source.game === game);
  const books = RULEBOOKS.filter((book) => book.game === game).map(({ book, title }) => ({
    title,
    held: documents.find(({ format }) => format === book),
  }));
  const missing = [
    ...(cards.length === 0 ? [`${GAME_TITLES[game]} cards`] : []),
    ...books.flatMap(({ title, held }) => (held ? [] : title)),
  ];
  const oldCards = cards.map((source) => staleness(source, now));
  return [
    ...(missing.length > 0 ? [`Missing: ${missing.join(', ')}.`] : []),
    ...(oldCards.length > 0 && oldCards.every(Boolean) ? [`The cards may be stale. ${oldCards[0]}`] : []),
    ...books.flatMap(({ held }) =>
      held && staleness(held, now) ? `${fullTitle(held)} may be stale. ${staleness(held, now)}` : [],
    ),
  ];
}
