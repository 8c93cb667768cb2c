import { fits } from '../../core/play/evaluate';
import { viewOf } from '../../core/play/scope';
import { isPlayer } from '../../core/play/state';
import { current } from '../../core/play/view';
import type { Pattern } from '../language/dialect';
import type { GameEvent } from './events';
import type { Game, Scope } from './state';

/** What has happened this turn, as far as the scenario tells. */

export function assumeNothingEarlier(game: Game): void {
  game.assume('Nothing happened earlier this turn beyond what was entered.');
}

/** An event is tested on the board as it was then: whoever conquered or was chosen "here" may have moved since. */
export function fitted(pattern: Pattern, event: GameEvent, scope: Scope): boolean {
  const { seenIn: view, subject } = event;
  return fits(pattern, event, view && (isPlayer(subject) || current(view, subject)) ? { ...scope, view } : scope);
}

export function thisTurn(pattern: Pattern, scope: Scope): GameEvent[] {
  assumeNothingEarlier(scope.game);
  return viewOf(scope).state.history.filter((event) => fitted(pattern, event, scope));
}
