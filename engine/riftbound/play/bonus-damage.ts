import { activeRules } from '../../core/play/active';
import { amountOf, fits } from '../../core/play/evaluate';
import { handleOf } from '../../core/play/state';
import type { GameEvent } from './events';
import { attributed } from './events';
import type { Game, Scope, Subject } from './state';

/** Damage to be split among some units has its Bonus Damage added once, to the whole (715.3). */
export function withBonus(amount: number, victims: readonly Subject[], scope: Scope): number {
  const { game, source } = scope;
  const bonuses = victims.map(
    ({ object }) => bonusFor(attributed(scope, { kind: 'damage', subject: handleOf(object), amount }), game).amount,
  );
  if (new Set(bonuses).size > 1)
    game.doubt(game.nameOf(source), 'Bonus Damage applies to only some of the units that it could split damage among.');
  return amount > 0 ? amount + Math.max(0, ...bonuses) : amount;
}

export function bonusFor(event: GameEvent, game: Game): { amount: number; sources: string[] } {
  const bonuses = activeRules(game, 'bonusDamage').filter(({ rule, scope }) => {
    if (fits(rule.on, event, scope)) return true;
    if (event.via && fits(rule.on, { ...event, agent: event.via }, scope))
      game.doubt(game.nameOf(scope.source), "It may count an ability that Equipment gives as the Equipment's own.");
    return false;
  });
  const given = bonuses
    .map(({ rule, scope }) => ({
      amount: amountOf(rule.amount, scope),
      source: game.nameOf(scope.via ?? scope.source),
    }))
    .filter(({ amount }) => amount > 0);
  return { amount: given.reduce((sum, { amount }) => sum + amount, 0), sources: given.map(({ source }) => source) };
}
