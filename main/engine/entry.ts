import { setImmediate } from 'node:timers/promises';
import { cardPool } from '../../engine/entry/names/pool';
import type { Situation } from '../../engine/entry/situation';
import { type Suggestions, suggesting } from '../../engine/entry/suggest';
import type { GameName, Shelves } from '../../engine/scenario/types';

/** What the entry line asks of the cards. It is loaded when the first board is opened. */

export { cardFacts, explainCard } from '../../engine/scenario/cards';

/** Other requests are served between its turns, and the next key cancels it. */
export async function suggestions(
  line: string,
  situation: Situation,
  shelves: Shelves,
  signal: AbortSignal,
): Promise<Suggestions> {
  const work = suggesting(line, situation, shelves);
  for (let turn = work.next(); ; turn = work.next()) {
    if (turn.done) return turn.value;
    await setImmediate(undefined, { signal });
  }
}

export function prepare(game: GameName, shelves: Shelves): void {
  cardPool(game, shelves);
}
