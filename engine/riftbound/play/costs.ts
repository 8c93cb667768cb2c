import { dispatch, type Handle, type Handlers } from '../../core/language/dialect';
import { amountOf, locate, objectsOf, perform, playersOf } from '../../core/play/evaluate';
import { Game } from '../../core/play/game';
import { findObject } from '../../core/play/objects';
import { askModes } from '../../core/play/questions';
import { restrictionOn } from '../../core/play/restrictions';
import { bind } from '../../core/play/scope';
import { boundsOf } from '../../core/play/selection';
import { shorthandAnswer } from '../../core/play/shorthand';
import { noteShortage } from '../../core/play/unstated';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import type { Act, Cost } from '../language/actions';
import { bound, each, is, not, tally } from '../language/builders';
import type { Chosen } from '../language/dialect';
import { candidatesFor, chooseFor, whileCommitted } from './choosing';
import { attributed } from './events';
import type { Scope } from './state';
import { changesZone, eventFor } from './zones';

/** Whether the action could be completed on this object, as a cost has to be (203.3). */
export function canActOn(act: Act, handle: Handle, scope: Scope): boolean {
  const subject = locate(handle, scope);
  return !!subject && !restrictionOn(attributed(scope, eventFor(act, subject.object, scope)), scope.game);
}

const PAYABLE: Handlers<Cost, [Scope], boolean> = {
  act: (act, scope) => {
    if (act.on.kind !== 'chosen') {
      const objects = objectsOf(act.on, scope);
      return objects.length > 0 && objects.every(({ object }) => canActOn(act, object, scope));
    }
    const { min } = boundsOf(act.on, scope);
    const isEnough = candidatesFor(act.on, min, scope).filter((one) => canActOn(act, one, scope)).length >= min;
    if (!isEnough) noteShortage(act.on.among, scope, true);
    return isEnough;
  },
  counted: ({ verb, amount, by }, scope) => {
    const held = verb === 'spendXp' ? 'xp' : verb === 'recycleRunes' ? 'runes' : undefined;
    return playersOf(by, scope).length > 0 && (!held || amountOf(tally(held, by), scope) >= amountOf(amount, scope));
  },
  pay: () => true,
  payAny: () => true,
  payEither: ({ of }, scope) => of.some((cost) => canPay([cost], scope)),
};

/** It looks on a draft of its own, since looking may turn unnamed cards into objects. */
export function canPay(costs: readonly Cost[], scope: Scope): boolean {
  const { setting, state, transcript } = scope.game;
  const draft = { ...scope, game: new Game(setting, state, transcript), view: undefined };
  return costs.every((cost) => dispatch(PAYABLE, cost, draft));
}

const COST_RULES: Partial<Record<Act['verb'], Citation>> = {
  exhaust: RULES.exhaustCost,
  recycle: RULES.recycleCost,
  discard: RULES.discardCost,
};

export function unpayableRules(costs: readonly Cost[]): Citation[] {
  return [RULES.unpayableCost, ...costs.flatMap((cost) => (cost.kind === 'act' && COST_RULES[cost.verb]) || [])];
}

/** Settles each either-or, so that discounts reach whichever half is taken. */
export function withEithersChosen(costs: readonly Cost[], scope: Scope): Cost[] {
  return costs.flatMap((cost) => {
    if (cost.kind !== 'payEither') return [cost];
    const payable = cost.of.filter((one) => canPay([one], scope));
    return askModes(scope, scope.controller, payable, 1, 1).flatMap((index) => payable[index] ?? []);
  });
}

/** Energy and Power count as paid, unless the step says that the player declined this source's cost. */
export function declinesToPay({ game, source, via, controller: by }: Scope): boolean {
  return shorthandAnswer(game, { kind: 'may', by, source: via ?? source, text: '', options: [] })?.[0] === 'no';
}

/** Chooses what the costs will be paid with, so that targets can speak of it before it is gone. */
export function earmark(costs: readonly Cost[], scope: Scope, targets: readonly string[] = []): Cost[] {
  return costs.map((cost) => {
    if (cost.kind !== 'act' || cost.on.kind !== 'chosen') return cost;
    const narrowed = sparing(cost.on, targets, scope);

    // 357.3: a target is not used up to pay, unless nothing else could be.
    const spares = canPay([{ ...cost, on: narrowed }], scope) && changesZone(cost.verb);
    const among = spares ? narrowed : cost.on;
    whileCommitted(scope, () => chooseFor(cost, among, scope, (one) => canActOn(cost, one, scope)));
    return { ...cost, on: bound(cost.on.as) };
  });
}

function sparing(chosen: Chosen, targets: readonly string[], scope: Scope): Chosen {
  const spared = targets.flatMap((word) => findObject(scope.game, word) ?? []);
  if (chosen.among.kind !== 'each' || spared.length === 0) return chosen;
  scope.memory = bind(scope.memory, 'a target', spared);
  return { ...chosen, among: each(chosen.among.filter, not(is(bound('a target')))) };
}

/** Costs go in any order (357.2), and a permanent has to be exhausted before it leaves. */
function leavingLast(costs: readonly Cost[]): Cost[] {
  const leaves = (cost: Cost): number => Number(cost.kind === 'act' && changesZone(cost.verb));
  return costs.toSorted((a, b) => leaves(a) - leaves(b));
}

/** A cost counts as paid even if what it does is replaced (357.2.a). */
export function payAll(costs: readonly Cost[], scope: Scope): void {
  const { game, source } = scope;
  for (const cost of leavingLast(earmark(costs, scope))) {
    const before = game.transcript.log.length;
    if (perform(cost, scope) || !game.transcript.log.slice(before).some(({ kind }) => kind === 'replaced')) continue;
    const text = `The cost for ${game.nameOf(source)} was replaced, and still counts as paid.`;
    game.log({ kind: 'paid', source, text, rules: [RULES.replacedCost] });
  }
}
