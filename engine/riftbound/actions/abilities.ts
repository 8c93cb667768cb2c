import type { Active } from '../../core/play/active';
import { activate, activeRules, activeScope } from '../../core/play/active';
import { covers, holds, perform, playersOf } from '../../core/play/evaluate';
import { naming } from '../../core/play/naming';
import { bindEvent, scopeOf } from '../../core/play/scope';
import { handleOf, isSame } from '../../core/play/state';
import { trigger } from '../../core/play/triggers';
import { lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import { functioning, isNamedTrigger } from '../keywords/meaning';
import type { Action, Kind, Riftbound } from '../language/dialect';
import { mentions } from '../language/searches';
import { addItem, itemOf, updateItem } from '../play/chain';
import { canPay, declinesToPay, payAll } from '../play/costs';
import type { GameEvent } from '../play/events';
import { targetsIn } from '../play/events';
import { locationHandle } from '../play/locations';
import { resourcesIn } from '../play/price';
import { readable } from '../play/references';
import { canAfford } from '../play/rune-pool';
import type { Game, Scope } from '../play/state';
import { announceTargets, makeChoices } from '../stack/choices';
import { actedOn, impossible } from './verbs';

export function performPayTo(action: Kind<Action, 'payTo'>, scope: Scope): boolean {
  const [controller] = action.by ? playersOf(action.by, scope) : [scope.controller];
  const payer = { ...scope, controller: controller ?? '' };
  if (!controller || !canPay(action.costs, payer)) return impossible(action, scope);
  const price = resourcesIn(action.costs, payer);
  if (price.energy + price.power > 0 && (!canAfford(price, payer) || declinesToPay(payer)))
    return impossible(action, scope);
  payAll(action.costs, payer);
  scope.memory = payer.memory;
  perform(action.effect, scope);
  return true;
}

/** "Do this": a new pending item, which knows all that this one does (389.1). */
export function performReflexive({ ability }: Kind<Action, 'reflexive'>, scope: Scope): boolean {
  const { game, source } = scope;
  addItem(game, 'triggered', scope, ability.effect, { ability });
  const text = `${game.nameOf(source)} puts a new ability on the chain: ${naming(scope).action(ability.effect)}.`;
  game.log({ kind: 'triggered', source, text, rules: [RULES.reflexive] });
  return true;
}

/** Being chosen twice at once is still only one "first time" (383.1.b). */
function isEcho(event: GameEvent, { state }: Game): boolean {
  const isAlike = ({ moment, kind, subject }: GameEvent): boolean =>
    moment === event.moment && kind === event.kind && isSame(subject, event.subject);
  return state.history.find(isAlike) !== event;
}

/** How often an ability triggers, given "an additional time" and "don't trigger". */
export function timesTriggered(
  { ability, source }: Active<Riftbound, 'triggered'>,
  event: GameEvent,
  scope: Scope,
): number {
  const { game, view = game.view } = scope;
  // 383.4.g.2: a trigger that an effect activated has no real event behind it.
  if (event.moment === undefined) return 1;
  if (mentions(ability.if, 'nthTime') && isEcho(event, game)) return 0;
  const at = event.at ?? lastKnown(view, source)?.object.status.at;
  const rules = activeRules(game, 'triggerTimes', view).filter(
    ({ rule, scope: own }) =>
      isNamedTrigger(ability, rule.which) &&
      (event.kind !== 'score' || event.how === rule.which) &&
      covers(rule.of, source, own) &&
      (!rule.at || (!!at && covers(rule.at, locationHandle(view.state, at), own))),
  );
  for (const { rule, scope: own } of rules) {
    const text = `${game.nameOf(own.source)} applies to the trigger of ${game.nameOf(source)}: ${game.rules.say.rule(rule)}.`;
    game.log({ kind: 'effect', source: own.source, objects: [source], text, retriggered: source.id });
  }
  return rules.some(({ rule }) => rule.times === 'never') ? 0 : 1 + rules.length;
}

export function performActivateTriggers({ which, of }: Kind<Action, 'activateTriggers'>, scope: Scope): boolean {
  const { game, source } = scope;
  const text = `${game.nameOf(source)} activates ${which} effects, though no such event happens.`;
  game.log({ kind: 'effect', source, text, rules: [RULES.activateTriggers] });
  for (const subject of readable(of, scope)) {
    const { object, traits } = subject;
    const common = { player: traits.controller ?? scope.controller, at: object.status.at };
    const event: GameEvent =
      which === 'conquer' || which === 'hold'
        ? { kind: 'score', how: which, subject: locationHandle(game.state, object.status.at ?? ''), ...common }
        : { kind: 'played', subject: handleOf(object), ...common };
    for (const held of functioning(subject)) {
      if (held.ability.kind !== 'triggered' || !isNamedTrigger(held.ability, which)) continue;
      const active = activate(game, subject, held) as Active<Riftbound, 'triggered'>;
      const own = { ...activeScope(game, active), memory: bindEvent(active.memory, event) };
      if (holds(held.ability.while, own) && holds(held.ability.if, own)) trigger(active, [event], own);
    }
  }
  return true;
}

/** Every choice is made again, and any cost that this would add is ignored (753, 755). */
export function performNewChoices(action: Kind<Action, 'newChoices'>, scope: Scope): boolean {
  const { game } = scope;
  const object = actedOn(action.item, scope)[0]?.object;
  const item = object && itemOf(game.state, object);
  if (!item) return impossible(action, scope);
  const chooser = scopeOf(game, { ...item, memory: { ...item.memory, words: {} } });
  const repeats = makeChoices(item.effect, chooser, { executions: 1 + (item.details.repeats?.length ?? 0) });
  if (!repeats) return impossible(action, scope);
  updateItem(game, item.id, { memory: chooser.memory }, { repeats });
  const text = `${item.controller} makes new choices for ${game.nameOf(item.source)}.`;
  game.log({
    kind: 'effect',
    source: scope.source,
    objects: [item.source],
    text,
    rules: [RULES.newChoices, ...(targetsIn(chooser.memory).length > 0 ? [RULES.newTargets] : [])],
  });
  announceTargets(chooser, [chooser.memory, ...repeats]);
  return true;
}
