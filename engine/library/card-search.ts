import MiniSearch from 'minisearch';
import { nameKey } from '../core/names';
import { forgiving, searchTerm } from './terms';

export interface SearchableCard {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly typeLine: string;
  readonly text: string;
}

/** Every word of `type` must be in the type line, and `text` in the text as a phrase. */
export interface CardFilter {
  readonly type?: string;
  readonly text?: string;
}

/** How a card matched, best first. */
export const MATCHES = ['name', 'start', 'part', 'words', 'text', 'guess'] as const;

export interface CardHit {
  readonly card: SearchableCard;
  readonly match: (typeof MATCHES)[number];
}

export type CardSearch = (query: string, filter: CardFilter, limit: number) => CardHit[];

const folded = (text: string): string => text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').trim();

/** Finds cards by their names and, failing that, by a phrase of their text. */
export function cardSearch(cards: readonly SearchableCard[]): CardSearch {
  // Among names that begin alike, the shortest is nearest to what was typed.
  const entries = cards
    .toSorted((a, b) => a.name.length - b.name.length)
    .map((card) => ({
      card,
      keys: [card.name, ...card.aliases].map((name) => `|${nameKey(name)}|`).join(''),
      typeLine: folded(card.typeLine),
      text: folded(card.text),
    }));
  type Entry = (typeof entries)[number];
  const index = new MiniSearch({
    fields: ['names'],
    processTerm: searchTerm,
    tokenize: (text) => text.split(/[\s,/-]+/),
  });
  index.addAll(entries.map(({ card }, id) => ({ id, names: [card.name, ...card.aliases].join(' ') })));

  return (query, filter, limit) => {
    const [types, phrase] = [folded(filter.type ?? '').split(/\s+/), folded(filter.text ?? '')];
    const passes = ({ typeLine, text }: Entry): boolean =>
      text.includes(phrase) && types.every((type) => typeLine.includes(type));
    const [key, words] = [nameKey(query), folded(query)];
    const named = entries.filter(({ keys }) => keys.includes(key));
    const [whole, start] = [`|${key}|`, `|${key}`];
    const hits = new Map<Entry, CardHit>();
    const candidates: Record<CardHit['match'], () => readonly (Entry | undefined)[]> = {
      name: () => named.filter(({ keys }) => keys.includes(whole)),
      start: () => named.filter(({ keys }) => keys.includes(start)),
      part: () => named,
      words: () => index.search(query, forgiving()).map(({ id }) => entries[id]),
      text: () => (words.length < 4 ? [] : entries.filter(({ text }) => text.includes(words))),
      // Two swapped letters count as two slips, which is too loose for a short word unless nothing else matches.
      guess: () => (hits.size > 0 ? [] : index.search(query, forgiving(4)).map(({ id }) => entries[id])),
    };
    for (const match of MATCHES) {
      for (const entry of hits.size < limit ? candidates[match]() : []) {
        if (entry && hits.size < limit && !hits.has(entry) && passes(entry))
          hits.set(entry, { card: entry.card, match });
      }
    }
    return [...hits.values()];
  };
}
