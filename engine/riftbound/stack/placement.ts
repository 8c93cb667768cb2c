import { activeRules } from '../../core/play/active';
import { covers } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { restrictionOn } from '../../core/play/restrictions';
import type { Objection } from '../../core/play/ruleset';
import { bind } from '../../core/play/scope';
import { RULES } from '../citations';
import { KEYWORD_RULES, keywordValue } from '../keywords/meaning';
import {
  askLocation,
  battlefieldsOf,
  isBase,
  isClosedTo,
  isUnit,
  locationName,
  locationsOf,
  playersAt,
} from '../play/locations';
import type { Item, Scope, Subject } from '../play/state';

/** Where a permanent is played to (355.2, 355.17). */

/** The locations that effects open to a card: all of them, or only those of one sort. */
function grantedLocations(card: Subject, scope: Scope, only?: 'ambush' | 'evenFacedown'): string[] {
  const { game, controller } = scope;
  const granted = activeRules(game, 'mayPlayTo').flatMap(({ rule, scope: granter }) => {
    if ((only && !rule[only]) || !covers(rule.cards, card.object, granter)) return [];
    const isOwn = granter.source.id === card.object.id;
    return locationsOf(rule.to, {
      ...granter,
      memory: bind(isOwn ? scope.memory : granter.memory, 'affected', [card.object]),
    });
  });
  const occupied = battlefieldsOf(game.state).filter(({ id }) => playersAt(game.view, id).includes(controller));
  return [
    ...granted,
    ...(only !== 'evenFacedown' && keywordValue(card.traits, 'Ambush') > 0 ? occupied.map(({ id }) => id) : []),
  ];
}

function usualLocations(card: Subject, { game, controller }: Scope): string[] {
  const controlled = battlefieldsOf(game.state).filter((battlefield) => battlefield.controller === controller);
  return [controller, ...(isUnit(card) ? controlled.map(({ id }) => id) : [])];
}

function obstacle(card: Subject, at: string, { game, controller: player, source }: Scope): Objection | undefined {
  if (isBase(game.state, at) ? at !== player : isUnit(card) && isClosedTo(game.view, at, player)) {
    return {
      reason: `${player} cannot play ${card.traits.name} to ${locationName(game, at)}.`,
      rules: [RULES.thirdPlayer],
    };
  }
  return restrictionOn({ kind: 'finalize', subject: source, player, at }, game);
}

/** The locations that meet a largest set of requirements that can be met together (355.17.a). */
function bestMet(requirements: readonly (readonly string[])[]): string[] {
  const met = (location: string): (readonly string[])[] => requirements.filter((one) => one.includes(location));
  const locations = [...new Set(requirements.flat())];
  const isOutdone = (location: string): boolean =>
    locations.some(
      (other) => met(other).length > met(location).length && met(location).every((one) => one.includes(other)),
    );
  return locations.filter((location) => !isOutdone(location));
}

export function choosePlacement(
  card: Subject,
  item: Item,
  required: readonly (readonly string[])[],
  scope: Scope,
): string {
  const { game, controller: by, source } = scope;
  const { terms, announced, to } = item.details;
  const { name } = card.traits;
  const hiddenAt = card.object.status.play?.hiddenAt ?? (isUnit(card) ? terms?.hiddenAt : undefined);
  const freed = card.object.status.play?.hiddenAt ? grantedLocations(card, scope, 'evenFacedown') : [];
  const requirements = [...required, ...(terms?.to ? [terms.to] : []), ...(hiddenAt ? [[hiddenAt, ...freed]] : [])];
  const usual = usualLocations(card, scope);
  const open = [...new Set([...usual, ...grantedLocations(card, scope), ...(terms?.mayGoTo ?? [])])];
  const best = bestMet(requirements);
  // 464.2.a: a unit that is sent into two other players' combat goes to its base.
  const isShutOut = best.length > 0 && best.every((at) => !isBase(game.state, at) && isClosedTo(game.view, at, by));
  const wanted = requirements.length === 0 ? open : isShutOut ? [by] : best;
  const isDefault = announced && requirements.length === 0 && keywordValue(card.traits, 'Deploy') === 0;
  const stated = to === 'base' || (to === undefined && isDefault) ? by : to;
  const candidates = stated !== undefined && (announced || wanted.includes(stated)) ? [stated] : wanted;

  const allowed = candidates.filter((at) => wanted.includes(at) && !obstacle(card, at, scope));
  const rules =
    requirements.length === 0
      ? []
      : [best.length > 1 && requirements.length > 1 ? RULES.conflictingRequirements : RULES.requirement];
  const location = askLocation(scope, by, `Where does ${by} play ${name}?`, allowed, ...rules);
  if (location === undefined) {
    const [at] = candidates;
    const objection = at === undefined ? undefined : obstacle(card, at, scope);
    if (objection)
      refuse(objection.reason, ...objection.rules, ...(requirements.length > 0 ? [RULES.restrictionOutranks] : []));
    const rule = requirements.length > 0 ? RULES.requirement : isUnit(card) ? RULES.unitLocation : RULES.gearToBase;
    const usually =
      rule === RULES.unitLocation ? `: a unit goes to its player's base, or a battlefield that they control` : '';
    refuse(
      at
        ? `Nothing lets ${by} play ${name} to ${locationName(game, at)}${usually}.`
        : `${name} has nowhere to be played.`,
      rule,
    );
  }
  const there = locationName(game, location);
  if (requirements.length > 0 && !hiddenAt) {
    game.log({ kind: 'effect', source, text: `${name} is played to ${there}, as an effect requires.`, rules });
  } else if (!usual.includes(location) && requirements.length === 0) {
    const keywords = (['Ambush', 'Deploy'] as const).filter((one) => keywordValue(card.traits, one) > 0);
    const grounds = [RULES.cardOutranksRules, RULES.locationPermission, ...keywords.map((one) => KEYWORD_RULES[one])];
    game.log({
      kind: 'effect',
      source,
      text: `${keywords[0] ?? 'An effect'} lets ${name} be played to ${there}.`,
      rules: grounds,
    });
  }
  return location;
}

/** Paying may have taken away the units that Ambush needs (822.3). Says whether the card still ambushes. */
export function recheckAmbush(
  card: Subject,
  { details }: Item,
  at: string,
  required: readonly (readonly string[])[],
  scope: Scope,
): boolean {
  const { game, controller } = scope;
  const { to = [], mayGoTo = [], hiddenAt = card.object.status.play?.hiddenAt } = details.terms ?? {};
  const open = [
    ...usualLocations(card, scope),
    ...grantedLocations(card, scope),
    ...required.flat(),
    ...to,
    ...mayGoTo,
    hiddenAt,
  ];
  if (!open.includes(at))
    refuse(`${controller} has no unit left at ${locationName(game, at)} to ambush with.`, RULES.ambush);
  return grantedLocations(card, scope, 'ambush').includes(at);
}
