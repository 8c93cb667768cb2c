import { breach } from '../../core/play/breach';
import { RULES } from '../citations';
import { mentions } from '../language/searches';
import { isMomentKnown, isSorceryTime } from '../play/conditions';
import type { MagicEvent } from '../play/events';
import { isCombat } from '../play/positions';
import { forbidden } from '../play/protection';
import type { Game } from '../play/state';

export function checkTiming(isSlow: boolean, by: string, what: string, game: Game, rule = RULES.timing): void {
  const { stack, table } = game.state;
  if (isSlow && !isSorceryTime(game.state, by)) {
    const outOfTurn = isCombat(table.progress.step) ? 'during combat' : `outside ${by}'s own main phase`;
    const when = stack.length > 0 ? 'while something is on the stack' : outOfTurn;
    breach(game, `${what} ${when}.`, rule);
  }
  game.allow(
    () =>
      isSlow ? `It is ${by}'s main phase, and the stack is empty.` : `It can be done whenever ${by} has priority.`,
    rule,
  );
  if (!isMomentKnown(game.state)) game.assume('Each step on an empty stack happened at a moment when it was allowed.');
}

export function checkAllowed(event: MagicEvent, game: Game, rule: typeof RULES.casting): void {
  const objection = forbidden(event, game);
  if (!objection) return;
  const isOwnTiming =
    objection.source?.id === event.subject.id &&
    event.kind === 'cast' &&
    mentions(game.object(event.subject.id).card, 'during');
  if (isOwnTiming && !isMomentKnown(game.state)) return;
  breach(game, objection.reason, ...objection.rules, rule);
}
