import MiniSearch from 'minisearch';
import { searchTerm } from './terms';

/** Something that a publisher has said of a card. */
export interface OfficialRuling {
  readonly card: string;
  readonly text: string;
  /** Its date, or the document that it is from. */
  readonly source: string;
}

export interface RuledCard {
  readonly name: string;
  readonly text: string;
  readonly rulings: readonly OfficialRuling[];
}

/** What naming another card of the board counts for, against sharing words with its text or with the question. */
const NAMES_ANOTHER = 1000;
const QUESTION_WEIGHT = 2;

const stem = (word: string): string | null => searchTerm(word)?.replace(/(?<=\p{L}{3})(ing|ed|es|s|e)$/u, '') ?? null;

/** A ruling is relevant where it speaks of the question, or of what the other cards do. Its own card's words tell nothing. */
export function byRelevance(cards: readonly RuledCard[], about: string): OfficialRuling[] {
  const all = cards.flatMap(({ rulings }) => rulings);
  const index = new MiniSearch({ fields: ['text'], processTerm: stem });
  index.addAll(all.map(({ text }, id) => ({ id, text })));
  const scores = all.map(
    ({ card, text }) => NAMES_ANOTHER * cards.filter(({ name }) => name !== card && text.includes(name)).length,
  );
  const unnamed = (text: string): string => cards.reduce((left, { name }) => left.replaceAll(name, ''), text);
  const add = (query: string, weight: number, except?: string): void => {
    for (const { id, score, queryTerms } of index.search(unnamed(query)))
      if (all[id]?.card !== except) scores[id] = (scores[id] ?? 0) + (weight * score) / queryTerms.length;
  };
  add(about, QUESTION_WEIGHT);
  for (const { name, text } of cards) add(text, 1, name);
  const ranked = all.map((ruling, id) => ({ ruling, score: scores[id] ?? 0 })).sort((a, b) => b.score - a.score);
  return [...new Map(ranked.map(({ ruling }) => [ruling.text, ruling])).values()];
}
