import { activeRules } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { fits } from '../../core/play/evaluate';
import { restrictionOn } from '../../core/play/restrictions';
import { subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { mentions, nodesOf } from '../language/searches';
import { isMomentKnown, isSorceryTime } from '../play/conditions';
import type { MagicEvent } from '../play/events';
import { isCombat } from '../play/positions';
import { forbidden } from '../play/protection';
import type { Game, GameObject, View } from '../play/state';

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

/** A ban that held as the cast began still counts, though moving the card has ended it (601.3). */
export function checkCouldBegin(event: MagicEvent, before: View, game: Game): void {
  const ban = activeRules(game, 'forbid', before).find(
    ({ rule, scope }) =>
      !rule.except && !rule.pattern.what.while && fits(rule.pattern, event, { ...scope, view: game.view }),
  );
  if (!ban || restrictionOn(event, game)) return;
  breach(
    game,
    `As ${event.player} began to cast ${game.nameOf(event.subject)}, ${game.nameOf(ban.scope.source)} forbade it.`,
    RULES.permission,
  );
}

/** Text about casting "from your hand" is read as about any hand. */
export function doubtOthersHand(card: GameObject, by: string, game: Game): void {
  if (card.zone !== 'hand' || card.owner === by) return;
  const text = [card.card, subjectsIn(game.view, 'battlefield').map(({ traits }) => traits.abilities)];
  if (
    nodesOf(text, 'wasCast').some(({ from }) => from) ||
    nodesOf(text, 'event').some(({ verb, from }) => verb === 'cast' && from)
  )
    game.doubt(card.card.name, "It is cast from another player's hand, and what that counts as is not worked out.");
}
