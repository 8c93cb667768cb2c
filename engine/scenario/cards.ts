import { Catalogue } from '../core/cards/catalogue';
import type { CardFacts } from '../core/cards/source';
import type { CardReading } from '../core/result';
import { withGame, withScenario } from './games';
import { type GameName, NO_LIBRARY, type Scenario, type Shelves } from './types';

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

/** The same, with the obstacle in each unread sentence. The scenario gives typed cards and rewordings. */
export function explainCard(scenario: Scenario, name: string, shelves: Shelves): CardReading | undefined {
  return withScenario(scenario, shelves, (engine, own, shelf) =>
    new Catalogue(engine.cards, engine.rules.say, shelf, engine.typedCards(own), own.rewordings).explain(name),
  );
}

export function cardFacts(game: GameName, name: string, shelves: Shelves): CardFacts | undefined {
  return withGame(game, shelves, ({ cards, rules }, shelf) => {
    const entry = new Catalogue(cards, rules.say, shelf).find(name);
    return entry && cards.facts(entry.card);
  });
}
