import { listOf, withArticle } from '../../core/describer/english';
import type { Handle } from '../../core/language/dialect';
import { activeRules } from '../../core/play/active';
import { covers, matches } from '../../core/play/evaluate';
import { restrictionOn } from '../../core/play/restrictions';
import type { Objection } from '../../core/play/ruleset';
import { originOf, scopeOf } from '../../core/play/scope';
import { isPlayer, isSame } from '../../core/play/state';
import { current, lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import { has, keywordsOf } from '../keywords/meaning';
import type { Permission } from '../language/abilities';
import type { Keyword, KeywordName } from '../language/keywords';
import type { MagicEvent } from './events';
import type { Game, GameObject, Scope, Status, Subject } from './state';
import { teamRestriction } from './teams';
import { doubtAbout } from './unclear';

/** The keywords that keep things away from a permanent or a player. */

function guards(handle: Handle, name: KeywordName, game: Game, giver?: Handle): { keyword: Keyword; scope: Scope }[] {
  if (isPlayer(handle)) {
    return activeRules(game, 'playerKeyword').flatMap(({ rule, scope }) =>
      rule.keyword.kind === name && covers(rule.who, handle, scope) ? [{ keyword: rule.keyword, scope }] : [],
    );
  }
  const subject = current(game.view, handle);
  if (subject?.object.zone !== 'battlefield') return [];
  const abilities = subject.traits.abilities.filter(({ via }) => !giver || via?.id !== giver.id);
  return keywordsOf({ ...subject.traits, abilities }, name).map((keyword) => ({
    keyword,
    scope: scopeOf(game, originOf(game, subject)),
  }));
}

/** The instance of protection or hexproof that holds against this source, if any does, leaving out what `giver` gives. */
export function guardAgainst(
  handle: Handle,
  name: KeywordName,
  source: Subject | undefined,
  game: Game,
  giver?: Handle,
): Keyword | undefined {
  return guards(handle, name, game, giver).find(
    ({ keyword: { quality }, scope }) =>
      !quality || (source ? matches(quality, source, scope) : quality.kind === 'all' && quality.of.length === 0),
  )?.keyword;
}

function ignoresHexproof(player: string, target: Handle, game: Game): boolean {
  return activeRules(game, 'allow').some(
    ({ rule, scope }) =>
      (rule.permission === 'be targeted despite hexproof' ||
        (rule.permission === 'target despite hexproof' && scope.controller === player)) &&
      covers(rule.to, target, scope),
  );
}

export function untargetable(target: Handle, scope: Scope): Objection | undefined {
  const { game, controller } = scope;
  const source = lastKnown(game.view, scope.source);
  const owner = isPlayer(target) ? target.id : current(game.view, target)?.traits.controller;
  const cannot = `${game.nameOf(scope.source)} cannot target ${game.nameOf(target)}`;
  const [item] = scope.memory.bound.item ?? [scope.source];
  if (item && isSame(item, target)) return { reason: `${cannot}, which is itself.`, rules: [RULES.targeting] };
  const barriers = [
    ['shroud', RULES.shroud],
    ['protection', RULES.protection],
    ...(owner === controller || ignoresHexproof(controller, target, game)
      ? []
      : [['hexproof', RULES.hexproof] as const]),
  ] as const;
  for (const [name, rule] of barriers) {
    const keyword = guardAgainst(target, name, source, game);
    const guard = keyword && game.rules.say.keyword(keyword).toLowerCase();
    if (guard) return { reason: `${cannot}, which has ${guard}.`, rules: [RULES.targeting, rule], guard };
  }
  return forbidden({ kind: 'target', subject: target, agent: item, player: controller }, game);
}

export function allowDespiteGuards(target: Handle, scope: Scope): void {
  const { game, controller } = scope;
  const source = lastKnown(game.view, scope.source);
  const owner = isPlayer(target) ? target.id : current(game.view, target)?.traits.controller;
  const whyNot = (keyword: Keyword, words: string): string => {
    if (keyword.kind === 'hexproof' && owner === controller) return 'which stops only opponents';
    if (keyword.kind === 'hexproof' && ignoresHexproof(controller, target, game)) return 'which an effect overrides';
    if (!source) return 'which does not cover this';
    if (/spells|instants|sorceries/.test(words) && source.object.zone !== 'stack') return 'and this is an ability';
    const { name, colors, types } = source.traits;
    const isOfColor = /color|white|blue|black|red|green/.test(words);
    return `and ${name} is ${isOfColor ? listOf(colors) || 'colorless' : `${withArticle(types.join(' ').toLowerCase())} that it does not cover`}`;
  };
  for (const name of ['protection', 'hexproof'] as const)
    for (const { keyword } of guards(target, name, game)) {
      const words = game.rules.say.keyword(keyword).toLowerCase();
      game.allow(() => `${game.nameOf(target)} has ${words}, ${whyNot(keyword, words)}.`, RULES[name]);
    }
}

/** Why something that players only propose, such as a cast or a block, is not allowed. */
export function forbidden(event: MagicEvent, game: Game): Objection | undefined {
  doubtAbout(event, game);
  return restrictionOn(event, game);
}

/** Whether an Aura or Equipment could be attached to this (701.3a, 303.4d, 301.5c). */
export function canBear(bearer: Handle, attachment: Subject, game: Game): boolean {
  const { object, traits } = attachment;
  if (bearer.id === object.id || traits.types.includes('Battle')) return false;
  if (traits.types.includes('Creature') && !has(traits, 'reconfigure')) return false;
  const spared = permissions('stay despite protection', object, game) > 0 ? object : undefined;
  if (guardAgainst(bearer, 'protection', attachment, game, spared)) return false;
  if (forbidden({ kind: 'attach', subject: bearer, agent: object }, game)) return false;
  const host = isPlayer(bearer) ? undefined : current(game.view, bearer);
  const isA = (type: 'Creature' | 'Land'): boolean =>
    host?.object.zone === 'battlefield' && host.traits.types.includes(type);
  if (traits.subtypes.includes('Equipment')) return isA('Creature');
  if (traits.subtypes.includes('Fortification')) return isA('Land');
  const scope = scopeOf(game, originOf(game, attachment));
  return (
    traits.subtypes.includes('Aura') &&
    keywordsOf(traits, 'enchant').every((enchant) => !enchant.bearer || covers(enchant.bearer, bearer, scope))
  );
}

export function objection(event: MagicEvent, game: Game): Objection | undefined {
  const subject = event.kind === 'move' && event.how === 'destroy' ? current(game.view, event.subject) : undefined;
  if (!subject || !has(subject.traits, 'indestructible')) return teamRestriction(event, game);
  return {
    reason: `${subject.traits.name} is indestructible, so it is not destroyed.`,
    rules: [RULES.indestructible],
    source: event.subject,
  };
}

/** How many effects give this object or player a permission. */
export function permissions(permission: Permission, handle: Handle, game: Game): number {
  return permitting(permission, handle, game).length;
}

/** The sources of those effects. */
export function permitting(permission: Permission, handle: Handle, game: Game): Handle[] {
  return activeRules(game, 'allow').flatMap(({ rule, scope }) =>
    rule.permission === permission && covers(rule.to, handle, scope) ? [scope.source] : [],
  );
}

/** The counters that go with an object to its next zone, as an exception to 122.2. */
export function keptCounters(object: GameObject, game: Game): Status['counters'] {
  const { counters, faceDown } = object.status;
  if (Object.keys(counters).length === 0) return {};
  if (faceDown && object.zone === 'exile')
    game.doubt(object.card.name, 'What becomes of counters on a face-down card in exile is not worked out.');
  return permissions('keep its counters', object, game) > 0 ? counters : {};
}
