import type { Draft } from '../../engine/entry/draft';
import { cardPool } from '../../engine/entry/pool';
import type { Roster } from '../../engine/entry/roster';
import { type Suggestion, suggest } from '../../engine/entry/suggest';
import { rule } from '../../engine/scenario/rule';
import type { GameName, Shelves } from '../../engine/scenario/types';

/** The engine, as the call screen uses it. It is loaded when the first board is opened. */

export { cardFacts } from '../../engine/scenario/cards';
export { rule };

export function suggestions(line: string, draft: Draft, roster: Roster, shelves: Shelves): Suggestion[] {
  return suggest(line, draft, roster, cardPool(draft.game, shelves));
}

export function prepare(game: GameName, shelves: Shelves): void {
  cardPool(game, shelves);
  rule({ game, steps: [{ endTurn: true }] }, shelves);
}
