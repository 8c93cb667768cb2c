import { activeAbilities } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { doubtWithin } from '../../core/play/doubts';
import { playersOf } from '../../core/play/evaluate';
import { naming } from '../../core/play/naming';
import { askMay } from '../../core/play/questions';
import { remember, scopeOf } from '../../core/play/scope';
import { isSame } from '../../core/play/state';
import { refuseUntargeted } from '../../core/play/targets';
import { current } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import { keywordRules } from '../keywords/meaning';
import type { Cost } from '../language/actions';
import { opening } from '../language/builders';
import type { Action } from '../language/dialect';
import { removeItem, updateItem } from '../play/chain';
import { canPay, declinesToPay, earmark, payAll, unpayableRules, withEithersChosen } from '../play/costs';
import { proclaim, targetsIn } from '../play/events';
import { addDeflect, applyCostChanges, Bill, priceOf, resourcesIn, settle } from '../play/price';
import type { Game, Item, Scope } from '../play/state';
import { forgetLostHiding } from '../play/targeting';
import { announceTargets, makeChoices } from './choices';

/** Finalizing triggered and activated abilities (399-407). */

interface Failure {
  readonly why: string;
  readonly rule: Citation;
}

export function finalizeTrigger(game: Game, item: Item): void {
  const failure = attemptTrigger(game, item);
  if (!failure) return;
  const source = item.via ?? item.source;
  removeItem(game, item);
  const text = `The ability of ${game.nameOf(source)} leaves the chain: ${failure.why}.`;
  game.log({ kind: 'removed', source, text, rules: [failure.rule] });
}

function attemptTrigger(game: Game, item: Item): Failure | undefined {
  const scope = scopeOf(game, item);
  forgetLostHiding(item, scope);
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
  return finalizeAbility(item, effect, owed, scope);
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
    const unpayable = costs.filter((cost) => !canPay([cost], scope));
    const words = unpayable.map((cost) => game.rules.say.cost(cost));
    breach(game, `${item.controller} cannot ${words.join(' or ')} for ${name}.`, ...unpayableRules(unpayable));
  }
  if (finalizeAbility(item, item.effect, withEithersChosen(costs, scope), scope)) {
    refuseUntargeted(item.effect, scope, `${name} has no valid choice for its ability.`, RULES.targetsNeeded);
  }
}

/** Makes the choices and pays, or says why not. */
function finalizeAbility(item: Item, effect: Action, owed: readonly Cost[], scope: Scope): Failure | undefined {
  const { game, source, via, controller } = scope;
  const { ability, announced } = item.details;
  const costs = earmark(
    owed.filter(({ kind }) => kind !== 'pay'),
    scope,
    announced?.targets,
  );
  if (!makeChoices(effect, scope, { executions: 1, announced, freshModes: ability?.terms?.freshModes }))
    return { why: 'there is nothing legal to choose', rule: RULES.noLegalChoice };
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
  if (!isActivated && bill.price.power > base.power && declinesToPay(scope))
    return { why: `${controller} does not pay for Deflect`, rule: RULES.declinedCost };
  if (isActivated && current(game.view, source))
    applyCostChanges(bill, scope, ability?.terms?.keyword === 'Empower' ? ['Empower', 'ability'] : ['ability']);
  if (ability?.terms?.discount) bill.reduce(priceOf(ability.terms.discount, scope), 'its own text');
  settle(bill, scope);
  payAll(costs, scope);
  updateItem(game, item.id, { effect, memory: scope.memory }, { pending: false, energySpent: base.energy });
  if (isActivated) proclaim(scope, [{ kind: 'finalize', subject: source, ability: { cost: base.energy } }]);
  announceTargets(scope, [scope.memory]);
  return undefined;
}
