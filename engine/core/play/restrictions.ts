import type { Forbid } from '../language/abilities';
import type { Dialect } from '../language/dialect';
import { activeAbilities, activeScope } from './active';
import { fits } from './evaluate';
import type { Game } from './game';
import { misfitsIn } from './misfits';
import { naming } from './naming';
import type { Objection } from './ruleset';
import { isSame } from './state';

/** A "can't" with a negative condition, as a player would say it. */
const plainly = (words: string): string =>
  words
    .replace(/it is not so that \(?([^()]+?) is ([^()]+)\)?/, '$1 is not $2')
    .replace(' while it is not true that ', ' except when ');

/** The "can't" or "only" that stands in an event's way. A game also asks this of a play or attack it is checking. */
export function restrictionOn<D extends Dialect>(event: D['event'], game: Game<D>): Objection | undefined {
  return forbidding(event, game) ?? game.rules.objection?.(event, game);
}

/** The same, from effects alone. */
export function forbidding<D extends Dialect>(event: D['event'], game: Game<D>): Objection | undefined {
  const { rules } = game;
  const bans = activeAbilities(game, 'rule').filter(({ ability }) => ability.rule.kind === 'forbid');
  const view = (bans.length > 0 && rules.outlook?.(event, game)) || game.view;
  for (const ban of bans) {
    const rule = ban.ability.rule as Forbid<D>;
    const scope = activeScope(game, ban, view);
    const source = scope.via ?? scope.source;
    const words = (): string => {
      const say = naming(scope);
      return plainly(say.rule(rule) + (ban.ability.while ? ` while ${say.condition(ban.ability.while)}` : ''));
    };
    if (!fits(rule.pattern, event, scope) || (rule.except && fits(rule.except, event, scope))) {
      if (
        game.transcript.step.triedFor === 'may' &&
        rules.isAbout(rule.pattern.what, event) &&
        !isSame(source, event.subject)
      ) {
        const [why = 'this is not that'] = misfitsIn(rule.pattern, event, scope);
        game.allow(() => `${game.nameOf(source)} says only that ${words()}, and ${why}.`, rules.cite.cant);
      }
      continue;
    }
    return {
      reason: `${rules.foretell(event, game)}, but ${game.nameOf(source)} forbids it: ${words()}.`,
      rules: [rule.except ? rules.cite.only : rules.cite.cant],
      source,
    };
  }
  return undefined;
}
