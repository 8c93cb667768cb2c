import type { Draft } from '../../engine/entry/draft';
import { cardPool } from '../../engine/entry/pool';
import type { Roster } from '../../engine/entry/roster';
import { type Suggestion, suggest } from '../../engine/entry/suggest';
import type { GameName, Shelves } from '../../engine/scenario/types';

/** What the entry line asks of the cards. It is loaded when the first board is opened. */

export { cardFacts } from '../../engine/scenario/cards';

export function suggestions(line: string, draft: Draft, roster: Roster, shelves: Shelves): Suggestion[] {
  return suggest(line, draft, roster, cardPool(draft.game, shelves));
}

export function prepare(game: GameName, shelves: Shelves): void {
  cardPool(game, shelves);
}
