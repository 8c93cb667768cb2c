import { cardPool } from '../../engine/entry/names/pool';
import type { GameName, Shelves } from '../../engine/scenario/types';

/** What the entry line asks of the cards. It is loaded when the first board is opened. */

export { suggest } from '../../engine/entry/suggest';
export { cardFacts, explainCard } from '../../engine/scenario/cards';

export function prepare(game: GameName, shelves: Shelves): void {
  cardPool(game, shelves);
}
