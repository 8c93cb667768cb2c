import { OTHER } from '../../core/language/builders';
import { amountOf, objectsOf, perform, playersOf, resolve } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { naming } from '../../core/play/naming';
import { restrictionOn } from '../../core/play/restrictions';
import { remember } from '../../core/play/scope';
import { handleOf, playerHandle } from '../../core/play/state';
import { current } from '../../core/play/view';
import { RULES } from '../citations';
import type { Action, Ref } from '../language/dialect';
import { creatures, not, status, YOURS } from '../language/phrases';
import { causedBy } from '../play/events';
import { countersOf } from '../play/phrases';
import { candidatesFor, isPermanent, take } from '../play/selection';
import type { Scope, Subject } from '../play/state';
import { canCast } from '../timing/casting';

export const CREW: Ref = creatures(OTHER, not(status('tapped')), YOURS);

export const powerOf = (subjects: readonly Subject[]): number =>
  subjects.reduce((sum, { traits }) => sum + (traits.power ?? 0), 0);

/** A player sacrifices only their own permanents, and none that they can't (701.21a, 614.17b). */
export function canSacrifice(player: string, scope: Scope): (subject: Subject) => boolean {
  return (subject) => {
    const event = {
      ...causedBy(scope),
      kind: 'move',
      subject: handleOf(subject.object),
      player,
      how: 'sacrifice',
      from: 'battlefield',
      to: 'graveyard',
    } as const;
    return isPermanent(subject) && subject.traits.controller === player && !restrictionOn(event, scope.game);
  };
}

function hasEnough(what: Ref, scope: Scope, canTake: (subject: Subject) => boolean = () => true): boolean {
  if (what.kind === 'each') return true;
  if (what.kind === 'both') return what.of.every((part) => hasEnough(part, scope, canTake));
  if (what.kind === 'atRandom') return resolve(what.among, scope).length >= amountOf(what.count, scope);
  if (what.kind === 'top')
    return playersOf(what.of, scope).every(
      (player) => what.zone !== 'library' || scope.game.player(player).deck.length >= amountOf(what.count, scope),
    );
  if (what.kind === 'chosen') return candidatesFor(what.among, scope, { canTake }).length >= amountOf(what.min, scope);
  return take(what, scope, { canTake }).length > 0;
}

/** Whether an instruction could be carried out in full, as a cost or an option must be (118.3, 608.2d). */
export function canCarryOut(action: Action, scope: Scope, times = 1): boolean {
  const { game } = scope;
  const self = current(game.view, scope.source);
  const all = (who: Ref, test: (player: string) => boolean): boolean => playersOf(who, scope).every(test);
  switch (action.kind) {
    case 'sequence':
      return action.of.every((part) => canCarryOut(part, scope, times));
    case 'either':
      return action.of.some((part) => canCarryOut(part, scope, times));
    case 'repeat':
      return canCarryOut(action.action, scope, amountOf(action.times, scope));
    case 'sacrifice':
      return all(action.who, (player) =>
        hasEnough(multiplied(action.what, times, scope), scope, canSacrifice(player, scope)),
      );
    case 'discard':
    case 'reveal':
    case 'move':
      return hasEnough(multiplied(action.what, times, scope), scope);
    case 'tap':
    case 'untap':
      return hasEnough(
        action.what,
        scope,
        (one) => isPermanent(one) && one.object.status.tapped === (action.kind === 'untap'),
      );
    case 'tapSymbol':
    case 'untapSymbol':
      return self !== undefined && isPermanent(self) && self.object.status.tapped === (action.kind === 'untapSymbol');
    case 'payLife':
      return all(action.who, (player) => canPayLife(player, times * amountOf(action.amount, scope), scope));
    case 'mill':
      return all(action.who, (player) => game.player(player).deck.length >= times * amountOf(action.amount, scope));
    case 'loyalty':
      return (self?.object.status.counters.loyalty ?? 0) + amountOf(action.amount, scope) >= 0;
    case 'castNow':
      return (
        action.what.kind === 'chosen' ||
        objectsOf(action.what, scope).some((subject) => canCast(subject, action.mana, scope))
      );
    case 'crew':
      return (
        powerOf(take(CREW, scope).filter(({ traits }) => (traits.power ?? 0) > 0)) >= amountOf(action.amount, scope)
      );
    case 'removeCounters': {
      const holders = action.from.kind === 'chosen' ? resolve(action.from.among, scope) : resolve(action.from, scope);
      const needed = times * amountOf(action.amount ?? 0, scope);
      return holders.some((holder) => countOf(countersOf(holder, scope), action.counter) >= needed);
    }
    case 'addCounters': {
      const takers = action.to.kind === 'chosen' ? resolve(action.to.among, scope) : resolve(action.to, scope);
      const event = { ...causedBy(scope), kind: 'addCounters', counter: action.counter, amount: 1 } as const;
      return takers.some(
        (subject) =>
          (subject.incarnation === 0 || current(game.view, subject)) && !restrictionOn({ ...event, subject }, game),
      );
    }
    default:
      return true;
  }
}

/** 119.4, 119.8. */
function canPayLife(player: string, amount: number, scope: Scope): boolean {
  const event = { ...causedBy(scope), kind: 'loseLife', subject: playerHandle(player), amount } as const;
  return amount <= 0 || (scope.game.player(player).life >= amount && !restrictionOn(event, scope.game));
}

export function countOf(counters: Readonly<Record<string, number>>, counter: string | undefined): number {
  return Object.entries(counters).reduce((sum, [kind, count]) => sum + ((counter ?? kind) === kind ? count : 0), 0);
}

function multiplied(what: Ref, times: number, scope: Scope): Ref {
  return what.kind === 'chosen' ? { ...what, min: times * amountOf(what.min, scope) } : what;
}

/** Carries out a cost, or refuses the step where it cannot be paid. A cost is not an effect. */
export function payCost(cost: Action, scope: Scope): void {
  const { game } = scope;
  scope.memory = remember(scope.memory, 'paying', 1);
  for (const part of cost.kind === 'sequence' ? cost.of : [cost]) {
    if (!canCarryOut(part, scope)) {
      const rule = part.kind === 'loyalty' ? RULES.loyaltyCost : RULES.costs;
      refuse(
        `${scope.controller} cannot pay a cost of ${game.nameOf(scope.source)}: ${naming(scope).action(part)}.`,
        rule,
      );
    }
    perform(part, scope);
  }
  scope.memory = remember(scope.memory, 'paying', 0);
}
