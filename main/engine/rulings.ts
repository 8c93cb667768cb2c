import { Trail } from '../../engine/core/timing/trail';
import type { Draft } from '../../engine/entry/draft';
import { cardPool } from '../../engine/entry/pool';
import type { Roster } from '../../engine/entry/roster';
import { type Suggestion, suggest } from '../../engine/entry/suggest';
import { rule } from '../../engine/scenario/rule';
import type { GameName, Result, Shelves } from '../../engine/scenario/types';

/** The engine, as the call screen uses it. It is loaded when the first board is opened. */

export { cardFacts } from '../../engine/scenario/cards';

const trail = new Trail();

/** An edit mostly leaves the earlier steps as they were, so they are not played again. */
export function ruleOnEdit(draft: unknown, shelves: Shelves): Result {
  return rule(draft, shelves, { trail });
}

export function suggestions(line: string, draft: Draft, roster: Roster, shelves: Shelves): Suggestion[] {
  return suggest(line, draft, roster, cardPool(draft.game, shelves));
}

export function prepare(game: GameName, shelves: Shelves): void {
  cardPool(game, shelves);
  rule({ game, steps: [{ endTurn: true }] }, shelves);
}
