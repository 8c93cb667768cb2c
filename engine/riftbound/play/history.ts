import type { Handle } from '../../core/language/dialect';
import { fits, playersOf } from '../../core/play/evaluate';
import { viewOf } from '../../core/play/scope';
import { isPlayer } from '../../core/play/state';
import { current, lastKnown } from '../../core/play/view';
import type { Pattern } from '../language/dialect';
import type { GameEvent } from './events';
import type { Game, Scope, View } from './state';

/** What has happened this turn, as far as the scenario tells. */

export function assumeNothingEarlier(game: Game): void {
  game.assume('Nothing happened earlier this turn beyond what was entered.');
}

/** An event is tested on the board as it was then: whoever conquered or was chosen "here" may have moved since. */
export function fitted(pattern: Pattern, event: GameEvent, scope: Scope): boolean {
  const { seenIn: view, subject } = event;
  // The object whose controller is meant may not have existed then.
  if (pattern.player?.kind === 'controllerOf') {
    const { player, ...rest } = pattern;
    return fitted(rest, event, scope) && playersOf(player, scope).includes(event.player ?? '');
  }
  return fits(pattern, event, view && (isPlayer(subject) || current(view, subject)) ? { ...scope, view } : scope);
}

export function thisTurn(pattern: Pattern, scope: Scope): GameEvent[] {
  assumeNothingEarlier(scope.game);
  return viewOf(scope).state.history.filter((event) => fitted(pattern, event, scope));
}

/** Whether two objects have, or last had, the same controller. */
export function shareController(one: Handle, other: Handle, view: View): boolean {
  return lastKnown(view, one)?.traits.controller === lastKnown(view, other)?.traits.controller;
}
