import MiniSearch from 'minisearch';
import { nameKey } from '../core/names';
import { type Haystack, haystack } from './haystack';
import { bestFirst, everyWord, type Scores, searchTerm, wordsIn } from './terms';

export interface SearchableCard {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly typeLine: string;
  readonly text: string;
  readonly rulings: readonly string[];
}

/** Every word of `type` must be in the type line, and `text` in the text as a phrase. */
export interface CardFilter {
  readonly type?: string;
  readonly text?: string;
}

/** How a card matched, best first. The last two are tried only where the others find nothing. */
export const MATCHES = ['name', 'start', 'part', 'words', 'text', 'guess', 'ruling'] as const;
export type Match = (typeof MATCHES)[number];

export interface CardHit {
  readonly card: SearchableCard;
  readonly match: Match;
  /** The card's text, or the ruling that matched. */
  readonly excerpt: string;
}

export type CardSearch = (query: string, filter: CardFilter, limit: number) => CardHit[];

type Candidate = Omit<CardHit, 'match'>;

const folded = (text: string): string => text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').trim();
const withText = (card: SearchableCard): Candidate => ({ card, excerpt: card.text });

/** The items whose texts hold a phrase, and any other words. */
function* holding<Item>(
  items: readonly Item[],
  search: Haystack,
  phrase: string,
  others: readonly string[] = [],
): Generator<Item> {
  for (const { at, text } of search(phrase)) {
    const item = items[at];
    if (item && others.every((word) => text.includes(word))) yield item;
  }
}

/** Finds cards by their names and, failing that, by a phrase of their text or the words of a ruling. */
export function cardSearch(pool: readonly SearchableCard[]): CardSearch {
  // Among names that begin alike, the shortest is nearest to what was typed.
  const cards = pool.toSorted((a, b) => a.name.length - b.name.length).map(withText);
  const rulings = pool.flatMap((card) => card.rulings.map((excerpt) => ({ card, excerpt })));
  const namesOf = ({ card }: Candidate): string[] => [card.name, ...card.aliases];
  const inNames = haystack(cards.map((each) => `|${namesOf(each).map(nameKey).join('|')}|`));
  const inTypes = haystack(cards.map(({ card }) => folded(card.typeLine)));
  const inTexts = haystack(cards.map(({ excerpt }) => folded(excerpt)));
  const inRulings = haystack(rulings.map(({ excerpt }) => folded(excerpt)));
  const index = new MiniSearch({ fields: ['names'], processTerm: searchTerm, tokenize: wordsIn });
  index.addAll(cards.map((each, id) => ({ id, names: namesOf(each).join(' ') })));

  const byWords = everyWord(index, 6);
  // Two swapped letters count as two slips, which is otherwise too loose for a short word.
  const byGuess = everyWord(index, 4);
  const cardsOf = (scores: Scores): Candidate[] => bestFirst(scores).flatMap((id) => cards[id] ?? []);

  function filterOf({ type = '', text = '' }: CardFilter): (card: SearchableCard) => boolean {
    const [first = '', ...others] = folded(type).split(/\s+/);
    const allowed = [
      first && holding(cards, inTypes, first, others),
      text.trim() && holding(cards, inTexts, folded(text)),
    ]
      .filter((found) => found !== '')
      .map((found) => new Set(Array.from(found, ({ card }) => card)));
    return (card) => allowed.every((set) => set.has(card));
  }

  return (query, filter, limit) => {
    const [key, phrase, passes] = [nameKey(query), folded(query), filterOf(filter)];
    // The longest word is likely the rarest.
    const [longest = '', ...shorter] = phrase.split(/\s+/).sort((a, b) => b.length - a.length);
    const names = [...inNames(key)];
    function* named(part: string): Generator<Candidate> {
      for (const { at, text } of names) if (text.includes(part) && cards[at]) yield cards[at];
    }
    const candidates: Record<Match, () => Iterable<Candidate>> = {
      name: () => named(`|${key}|`),
      start: () => named(`|${key}`),
      part: () => named(key),
      words: () => cardsOf(byWords(query)),
      text: () => (phrase.length < 4 ? [] : holding(cards, inTexts, phrase)),
      guess: () => cardsOf(byGuess(query)),
      ruling: () => (shorter.length === 0 ? [] : holding(rulings, inRulings, longest, shorter)),
    };
    const hits = new Map<SearchableCard, CardHit>();
    for (const match of MATCHES) {
      if (match === 'guess' && hits.size > 0) break;
      for (const candidate of candidates[match]()) {
        if (!hits.has(candidate.card) && passes(candidate.card)) hits.set(candidate.card, { ...candidate, match });
        if (hits.size === limit) return [...hits.values()];
      }
    }
    return [...hits.values()];
  };
}
