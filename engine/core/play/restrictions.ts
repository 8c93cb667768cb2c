import type { Forbid } from '../language/abilities';
import type { Dialect } from '../language/dialect';
import { activeRules } from './active';
import { fits } from './evaluate';
import type { Game } from './game';
import { naming } from './naming';
import type { Objection } from './ruleset';

/** The "can't" or "only" that stands in an event's way. A game also asks this of a play or attack it is checking. */
export function restrictionOn<D extends Dialect>(event: D['event'], game: Game<D>): Objection | undefined {
  const { rules } = game;
  const forbidding = activeRules(game, 'forbid');
  const view = (forbidding.length > 0 && rules.outlook?.(event, game)) || game.view;
  for (const found of forbidding) {
    const rule = found.rule as Forbid<D>;
    const scope = { ...found.scope, view };
    if (!fits(rule.pattern, event, scope) || (rule.except && fits(rule.except, event, scope))) continue;
    const source = scope.via ?? scope.source;
    return {
      reason: `${rules.foretell(event, game)}, but ${game.nameOf(source)} forbids it: ${naming(scope).rule(rule)}.`,
      rules: [rule.except ? rules.cite.only : rules.cite.cant],
      source,
    };
  }
  return rules.objection?.(event, game);
}
