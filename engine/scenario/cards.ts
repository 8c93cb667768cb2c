import { Catalogue } from '../core/cards/catalogue';
import type { CardFacts } from '../core/cards/source';
import type { CardReading } from '../core/result';
import { withGame } from './games';
import { type GameName, NO_LIBRARY, type Shelves } from './types';

export function builtInNames(game: GameName): string[] {
  return cardNames(game, NO_LIBRARY);
}

/** The built-in and the imported cards. */
export function cardNames(game: GameName, shelves: Shelves): string[] {
  return withGame(game, shelves, ({ cards, rules }, shelf) => new Catalogue(cards, rules.say, shelf).names());
}

/** How a card is understood, sentence by sentence. */
export function readCard(game: GameName, name: string, shelves: Shelves): CardReading | undefined {
  return withGame(game, shelves, ({ cards, rules }, shelf) => {
    const entry = new Catalogue(cards, rules.say, shelf).find(name);
    return entry && { name: entry.name, by: entry.by, sentences: entry.sentences };
  });
}

export function cardFacts(game: GameName, name: string, shelves: Shelves): CardFacts | undefined {
  return withGame(game, shelves, ({ cards, rules }, shelf) => {
    const entry = new Catalogue(cards, rules.say, shelf).find(name);
    return entry && cards.facts(entry.card);
  });
}
