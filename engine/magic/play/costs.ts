import { OTHER } from '../../core/language/builders';
import { activeRules } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { amountOf, covers, knownOf, perform, playersOf, resolve } from '../../core/play/evaluate';
import { naming } from '../../core/play/naming';
import { restrictionOn } from '../../core/play/restrictions';
import { handleOf, playerHandle } from '../../core/play/state';
import { noteShortage } from '../../core/play/unstated';
import { current } from '../../core/play/view';
import { RULES } from '../citations';
import type { Action, Ref } from '../language/dialect';
import { creatures, YOURS } from '../language/phrases';
import type { MagicEvent } from './events';
import { causedBy, moving } from './events';
import { candidatesFor, isPermanent, take, unmetJointly } from './selection';
import type { Game, Scope, Subject } from './state';
import { withinLimit } from './unclear';
import { countersOf, lifeOf } from './unstated';

/** A cost cannot be paid with an event that can't happen (614.17b). */
const isAllowed = (event: MagicEvent, { game }: Scope): boolean => !restrictionOn(event, game);

function canTurn(kind: 'tap' | 'untap', subject: Subject, scope: Scope): boolean {
  const { object } = subject;
  return (
    isPermanent(subject) &&
    object.status.tapped === (kind === 'untap') &&
    isAllowed({ ...causedBy(scope), kind, subject: handleOf(object) }, scope)
  );
}

export function crewFor(isSaddle: boolean | undefined, scope: Scope): Subject[] {
  const isBarred = ({ object }: Subject): boolean =>
    !isSaddle && !isAllowed({ kind: 'perform', doing: 'crew', subject: handleOf(object), agent: scope.source }, scope);
  return take(creatures(OTHER, YOURS), scope, { canTake: (one) => canTurn('tap', one, scope) && !isBarred(one) });
}

/** What a creature counts for when it crews or saddles. */
export function crewPowerOf({ object, traits }: Subject, isSaddle: boolean | undefined, game: Game): number {
  const rules = activeRules(game, 'crewPower').flatMap(({ rule, scope }) =>
    (rule.saddles || !isSaddle) && covers(rule.of, object, scope) ? rule : [],
  );
  const base = rules.some(({ more }) => more === undefined) ? traits.toughness : traits.power;
  return rules.reduce((sum, { more = 0 }) => sum + more, base ?? 0);
}

/** A player sacrifices only their own permanents, and none that they can't (701.21a, 614.17b). */
export function canSacrifice(player: string, scope: Scope): (subject: Subject) => boolean {
  return (subject) =>
    isPermanent(subject) &&
    subject.traits.controller === player &&
    isAllowed({ ...moving(subject.object, 'graveyard', scope, 'sacrifice'), player }, scope);
}

function hasEnough(what: Ref, scope: Scope, canTake: (subject: Subject) => boolean = () => true): boolean {
  if (what.kind === 'each' || what.kind === 'allBut') return true;
  if (what.kind === 'both') return what.of.every((part) => hasEnough(part, scope, canTake));
  if (what.kind === 'atRandom') return resolve(what.among, scope).length >= amountOf(what.count, scope);
  if (what.kind === 'top')
    return playersOf(what.of, scope).every(
      (player) => what.zone !== 'library' || scope.game.player(player).deck.length >= amountOf(what.count, scope),
    );
  if (what.kind !== 'chosen') return take(what, scope, { canTake }).length > 0;
  const candidates = candidatesFor(what.among, scope, { canTake });
  const least = amountOf(what.min, scope);
  const isEnough =
    candidates.length >= least &&
    [candidates, candidates.slice(0, least)].some((some) => !unmetJointly(what.among, some, scope));
  if (!isEnough) noteShortage(what.among, scope, scope.isCost);
  return isEnough;
}

/** Nobody can choose to draw more cards than they are allowed to (121.2b, 121.3). */
function canDraw(player: string, cards: number, scope: Scope): boolean {
  const draw: MagicEvent = { ...causedBy(scope), kind: 'draw', subject: playerHandle(player), player, amount: 1 };
  if (cards < 2) return cards < 1 || isAllowed(draw, scope);
  const game = scope.game.draft();
  game.update({
    history: [...game.state.history, ...Array<MagicEvent>(withinLimit(cards, 'draws', scope) - 1).fill(draw)],
  });
  return !restrictionOn(draw, game);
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
    case 'perform':
      return canCarryOut(action.action, scope, times);
    case 'chooseAmount':
      return amountOf(action.max, scope) >= action.min;
    // No mana cost is an unpayable cost (118.6).
    case 'pay':
      return !action.costOf || knownOf(action.costOf, scope).every(({ traits }) => traits.manaCost.length > 0);
    case 'repeat':
      return canCarryOut(action.action, scope, amountOf(action.times, scope));
    case 'sacrifice':
      return all(action.who, (player) =>
        hasEnough(multiplied(action.what, times, scope), scope, canSacrifice(player, scope)),
      );
    case 'reveal':
      return hasEnough(action.what, scope);
    case 'discard':
      return hasEnough(multiplied(action.what, times, scope), scope, ({ object }) =>
        isAllowed(moving(object, 'graveyard', scope, 'discard'), scope),
      );
    case 'move':
      // Whether a card can enter is not asked of it in advance, since that may need its name.
      return hasEnough(
        multiplied(action.what, times, scope),
        scope,
        ({ object }) => action.to === 'battlefield' || isAllowed(moving(object, action.to, scope), scope),
      );
    case 'tap':
    case 'untap':
      return hasEnough(action.what, scope, (one) => canTurn(action.kind === 'tap' ? 'tap' : 'untap', one, scope));
    case 'tapSymbol':
    case 'untapSymbol':
      return self !== undefined && canTurn(action.kind === 'tapSymbol' ? 'tap' : 'untap', self, scope);
    case 'payLife':
      return all(action.who, (player) => canPayLife(player, times * amountOf(action.amount, scope), scope));
    // 119.7.
    case 'gainLife':
      return resolve(action.who.kind === 'chosen' ? action.who.among : action.who, scope).some((subject) =>
        isAllowed({ ...causedBy(scope), kind: 'gainLife', subject, amount: 1 }, scope),
      );
    case 'draw':
      return all(action.who, (player) => canDraw(player, times * amountOf(action.amount, scope), scope));
    case 'mill':
      return all(action.who, (player) => game.player(player).deck.length >= times * amountOf(action.amount, scope));
    case 'loyalty':
      return (self?.object.status.counters.loyalty ?? 0) + amountOf(action.amount, scope) >= 0;
    case 'crew':
      return (
        crewFor(action.isSaddle, scope).reduce(
          (sum, one) => sum + Math.max(0, crewPowerOf(one, action.isSaddle, game)),
          0,
        ) >= amountOf(action.amount, scope)
      );
    case 'removeCounters': {
      const holders = action.from.kind === 'chosen' ? resolve(action.from.among, scope) : resolve(action.from, scope);
      const needed = times * amountOf(action.amount ?? 0, scope);
      if (action.isAmong)
        return (
          holders.reduce((sum, one) => sum + countOf(countersOf(one, scope, action.counter), action.counter), 0) >=
          needed
        );
      const event = { ...causedBy(scope), kind: 'removeCounters', counter: action.counter, amount: needed } as const;
      return holders.some(
        (subject) =>
          countOf(countersOf(subject, scope, action.counter), action.counter) >= needed &&
          isAllowed({ ...event, subject }, scope),
      );
    }
    case 'addCounters': {
      const takers = action.to.kind === 'chosen' ? resolve(action.to.among, scope) : resolve(action.to, scope);
      const event = { ...causedBy(scope), kind: 'addCounters', counter: action.counter, amount: 1 } as const;
      return takers.some(
        (subject) =>
          (subject.incarnation === 0 || current(game.view, subject)) && isAllowed({ ...event, subject }, scope),
      );
    }
    default:
      return true;
  }
}

/** 119.4, 119.8. */
function canPayLife(player: string, amount: number, scope: Scope): boolean {
  const event = {
    ...causedBy(scope),
    kind: 'loseLife',
    how: 'payment',
    subject: playerHandle(player),
    amount,
  } as const;
  return amount <= 0 || (lifeOf(player, scope.game) >= amount && isAllowed(event, scope));
}

export function countOf(counters: Readonly<Record<string, number>>, counter: string | undefined): number {
  return Object.entries(counters).reduce((sum, [kind, count]) => sum + ((counter ?? kind) === kind ? count : 0), 0);
}

function multiplied(what: Ref, times: number, scope: Scope): Ref {
  return what.kind === 'chosen' ? { ...what, min: times * amountOf(what.min, scope) } : what;
}

/** Carries out a cost, or refuses the step where it cannot be paid. A cost is not an effect. */
export function payCost(cost: Action, payer: Scope): void {
  const scope = { ...payer, isCost: true };
  const { game } = scope;
  for (const part of cost.kind === 'sequence' ? cost.of : [cost]) {
    if (!canCarryOut(part, scope)) {
      const rule = part.kind === 'loyalty' ? RULES.loyaltyCost : RULES.costs;
      breach(
        game,
        `${scope.controller} cannot pay a cost of ${game.nameOf(scope.source)}: ${naming(scope).action(part)}.`,
        rule,
      );
    } else perform(part, scope);
  }
  payer.memory = scope.memory;
}
