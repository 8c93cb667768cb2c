import { activeAbilities } from '../../core/play/active';
import { doubtWithin } from '../../core/play/doubts';
import { playersOf } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { naming } from '../../core/play/naming';
import { askMay } from '../../core/play/questions';
import { bind, remember, scopeOf } from '../../core/play/scope';
import { isSame, type Memory, type Trigger } from '../../core/play/state';
import { takeTriggers } from '../../core/play/triggers';
import { current, lastKnown } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { isNamedTrigger } from '../actions/abilities';
import { RULES } from '../citations';
import type { Cost } from '../language/actions';
import { sequence } from '../language/builders';
import type { Action, Riftbound } from '../language/dialect';
import { addItem, removeItem, updateItem } from '../play/chain';
import { canPay, earmark, payAll } from '../play/costs';
import { proclaim, targetsIn } from '../play/events';
import { keywordRules } from '../play/keywords';
import { locationHandle } from '../play/locations';
import { addDeflect, applyCostChanges, Bill, priceOf, resourcesIn, settle } from '../play/price';
import type { Game, Item, Scope } from '../play/state';
import { confined } from '../play/targeting';
import { announceTargets, makeChoices } from './choices';

/** Putting triggered abilities on the chain (383.3), and finalizing abilities of both kinds (399-407). */

/** The first part of an effect, and the effect with that part changed. */
function opening(effect: Action): readonly [Action, (changed: Action) => Action] {
  const [first, ...rest] = effect.kind === 'sequence' ? effect.of : [effect];
  return [first ?? effect, (changed) => sequence(changed, ...rest)];
}

export function putTriggersOnChain(game: Game): void {
  game.update({ triggers: game.state.triggers.map((trigger) => informed(trigger, game)) });
  const triggers = takeTriggers(game, RULES.triggerOrder);
  // 466.2.d.1: as a combat opens, the attacker's go on first and the defender's last, whoever's turn it is.
  const { attacker, defender } = game.state.table.showdown?.combat ?? {};
  const isOpening = triggers.some(({ event }) => event.kind === 'engage' || event.kind === 'designate');
  const rank = ({ controller }: Trigger<Riftbound>): number =>
    !isOpening ? 0 : controller === attacker ? -1 : Number(controller === defender);
  for (const trigger of triggers.toSorted((a, b) => rank(a) - rank(b))) {
    const { ability, memory } = trigger;
    addItem(game, 'triggered', trigger, memory.bound['hidden at'] ? confined(ability.effect) : ability.effect, {
      ability,
    });
  }
}

/** Notes what a trigger takes from its event and its source (359.3.f.3), and who controls it (190.6.c). */
function informed(trigger: Trigger<Riftbound>, game: Game): Trigger<Riftbound> {
  const { ability, event, source } = trigger;
  const { object } = lastKnown(game.view, source) ?? {};
  const play = isNamedTrigger(ability, 'play') && event.kind === 'played' ? object?.status.play : undefined;
  let memory: Memory = {
    ...trigger.memory,
    numbers: { ...play?.memory.numbers, ...trigger.memory.numbers, committed: 0 },
  };
  const places = { place: event.at, origin: event.kind === 'move' ? event.from : null, 'hidden at': play?.hiddenAt };
  for (const [name, location] of Object.entries(places)) {
    // An event with no place leaves a delayed trigger the one that made it (359.3.f.3.b).
    if (location) memory = bind(memory, name, [locationHandle(game.state, location)]);
  }
  if (play?.memory.bound.shown) memory = bind(memory, 'shown', play.memory.bound.shown);
  const [first] = opening(ability.effect);
  const chooser = object?.status.at === source.id && first.kind === 'may' ? first.by : undefined;
  const [controller = trigger.controller] = chooser ? playersOf(chooser, scopeOf(game, { ...trigger, memory })) : [];
  return { ...trigger, memory, controller };
}

export function finalizeTrigger(game: Game, item: Item): void {
  const failure = attemptTrigger(game, item);
  if (!failure) return;
  const source = item.via ?? item.source;
  removeItem(game, item);
  const text = `The ability of ${game.nameOf(source)} leaves the chain: ${failure.why}.`;
  game.log({ kind: 'removed', source, text, rules: [failure.rule] });
}

function attemptTrigger(game: Game, item: Item): { readonly why: string; readonly rule: Citation } | undefined {
  const scope = scopeOf(game, item);
  const { controller } = item;
  doubtWithin(scope, item.effect);
  const [first, withFirst] = opening(item.effect);
  const isOptional = first.kind === 'may' && (!first.by || playersOf(first.by, scope)[0] === controller);
  const lead = isOptional ? first.action : first;
  const [inner, withInner] = opening(lead);
  const owed = inner.kind === 'payTo' ? inner.costs : [];
  if (!canPay(owed, scope)) return { why: 'its cost cannot be paid', rule: RULES.triggerCost };
  if ((isOptional || owed.length > 0) && !askMay(scope, controller, naming(scope).action(lead))) {
    refundUse(game, item);
    return { why: `${controller} declines it`, rule: isOptional ? RULES.optionalTrigger : RULES.triggerCost };
  }
  if (isOptional) scope.memory = remember(scope.memory, 'committed', 1);
  const effect = withFirst(inner.kind === 'payTo' ? withInner(inner.effect) : lead);
  if (finalizeAbility(item, effect, owed, scope)) return undefined;
  return { why: 'there is nothing legal to choose', rule: RULES.noLegalChoice };
}

/** A trigger that is declined has not used up its once each turn (386.2.b). */
function refundUse(game: Game, { source, details }: Item): void {
  const active = activeAbilities(game, 'triggered').find(
    (one) => one.ability === details.ability && isSame(one.source, source),
  );
  const uses = active && game.state.used[active.key];
  if (active && uses) game.update({ used: { ...game.state.used, [active.key]: uses - 1 } });
}

export function finalizeActivated(game: Game, item: Item): void {
  const scope = scopeOf(game, item);
  const { ability } = item.details;
  const costs = ability?.kind === 'activated' ? ability.costs : [];
  const name = game.nameOf(item.source);
  if (!canPay(costs, scope)) {
    const words = costs.filter((cost) => !canPay([cost], scope)).map((cost) => game.rules.say.cost(cost));
    refuse(`${item.controller} cannot ${words.join(' or ')} for ${name}.`, RULES.unpayableCost);
  }
  if (!finalizeAbility(item, item.effect, costs, scope))
    refuse(`${name} has no valid choice for its ability.`, RULES.targetsNeeded);
}

/** Makes the choices and pays. Says whether every choice had a valid option. */
function finalizeAbility(item: Item, effect: Action, owed: readonly Cost[], scope: Scope): boolean {
  const { game, source, via, controller } = scope;
  const { ability, announced } = item.details;
  const costs = earmark(
    owed.filter(({ kind }) => kind !== 'pay'),
    scope,
    announced?.targets,
  );
  if (!makeChoices(effect, scope, { executions: 1, announced, freshModes: ability?.terms?.freshModes })) return false;
  const targets = targetsIn(scope.memory);
  const choosing = targets.length > 0 ? `, choosing ${targets.map((one) => game.nameOf(one)).join(', ')}` : '';
  const isActivated = item.kind === 'activated';
  if (isActivated || targets.length > 0) {
    const text = `${controller} ${isActivated ? 'activates' : 'finalizes the ability of'} ${game.nameOf(via ?? source)}${choosing}.`;
    const rules = isActivated && ability ? [RULES.activated, ...keywordRules(ability)] : [];
    game.log({ kind: isActivated ? 'activated' : 'finalized', source: via ?? source, objects: targets, text, rules });
  }

  const base = resourcesIn(owed, scope);
  const bill = new Bill(base);
  addDeflect(bill, targets, scope);
  if (isActivated && current(game.view, source))
    applyCostChanges(bill, scope, ability?.terms?.keyword === 'Empower' ? ['Empower', 'ability'] : ['ability']);
  if (ability?.terms?.discount) bill.reduce(priceOf(ability.terms.discount, scope), 'its own text');
  settle(bill, scope);
  payAll(costs, scope);
  updateItem(game, item.id, { effect, memory: scope.memory }, { pending: false, energySpent: base.energy });
  if (isActivated) proclaim(scope, [{ kind: 'finalize', subject: source, ability: { cost: base.energy } }]);
  announceTargets(scope, [scope.memory]);
  return true;
}
