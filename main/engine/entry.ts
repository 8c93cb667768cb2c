import { cardPool } from '../../engine/entry/names/pool';
import type { Situation } from '../../engine/entry/situation';
import { type Suggestions, suggest } from '../../engine/entry/suggest';
import type { GameName, Shelves } from '../../engine/scenario/types';

/** What the entry line asks of the cards. It is loaded when the first board is opened. */

export { cardFacts, explainCard } from '../../engine/scenario/cards';

export function suggestions(line: string, situation: Situation, shelves: Shelves): Suggestions {
  return suggest(line, situation, cardPool(situation.draft.game, shelves));
}

export function prepare(game: GameName, shelves: Shelves): void {
  cardPool(game, shelves);
}
