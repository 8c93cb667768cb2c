import { dispatch, type Handle, type Handlers } from '../../core/language/dialect';
import { amountOf, locate, objectsOf, perform, playersOf } from '../../core/play/evaluate';
import { Game } from '../../core/play/game';
import { restrictionOn } from '../../core/play/restrictions';
import { boundsOf } from '../../core/play/selection';
import { eventFor } from '../actions/verbs';
import { RULES } from '../citations';
import type { Act, Cost } from '../language/actions';
import { bound, tally } from '../language/builders';
import { candidatesFor, chooseNow } from './choosing';
import { attributed } from './events';
import type { Scope } from './state';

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
    return candidatesFor(act.on, min, scope).filter((one) => canActOn(act, one, scope)).length >= min;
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

/** Chooses what the costs will be paid with, so that targets can speak of it before it is gone. */
export function earmark(costs: readonly Cost[], scope: Scope): Cost[] {
  return costs.map((cost) => {
    if (cost.kind !== 'act' || cost.on.kind !== 'chosen') return cost;
    const committed = { ...scope, memory: { ...scope.memory, numbers: { ...scope.memory.numbers, committed: 1 } } };
    chooseNow(cost.on, committed, (one) => canActOn(cost, one, scope));
    scope.memory = { ...scope.memory, bound: committed.memory.bound };
    return { ...cost, on: bound(cost.on.as) };
  });
}

/** A cost counts as paid even if what it does is replaced (357.2.a). */
export function payAll(costs: readonly Cost[], scope: Scope): void {
  const { game, source } = scope;
  for (const cost of earmark(costs, scope)) {
    const before = game.transcript.log.length;
    if (perform(cost, scope) || !game.transcript.log.slice(before).some(({ kind }) => kind === 'replaced')) continue;
    const text = `The cost for ${game.nameOf(source)} was replaced, and still counts as paid.`;
    game.log({ kind: 'paid', source, text, rules: [RULES.replacedCost] });
  }
}
