import { amountOf, objectsOf } from '../../core/play/evaluate';
import { naming } from '../../core/play/naming';
import { remember } from '../../core/play/scope';
import { playerHandle } from '../../core/play/state';
import { RULES } from '../citations';
import type { Act } from '../language/actions';
import type { Action, Ref } from '../language/dialect';
import { chooseFor } from '../play/choosing';
import { canActOn } from '../play/costs';
import { happen, proclaim } from '../play/events';
import { readyRunesAmong } from '../play/runes';
import type { Scope, Subject } from '../play/state';
import { eventFor } from '../play/zones';

/** Logs an instruction that has nothing to act on, or lacks information that it needs. Always false. */
export function impossible(action: Action, scope: Scope): false {
  const { game, source, via } = scope;
  const text = `${game.nameOf(via ?? source)} cannot carry out "${naming(scope).action(action)}", and does the rest.`;
  const isNull = 'amount' in action && Number.isNaN(amountOf(action.amount, scope));
  const rules = [RULES.asMuchAsYouCan, ...(isNull ? [RULES.missingInformation] : [])];
  if (scope.memory.numbers.uncontrolled) rules.push(RULES.uncontrolledBattlefield);
  game.log({ kind: 'ignored', source: via ?? source, text, rules });
  return false;
}

/** The objects that an instruction acts on. A token that has stopped existing is not among them. */
export function actedOn(ref: Ref, scope: Scope): Subject[] {
  return objectsOf(ref, scope).filter(({ object }) => object.zone !== 'gone');
}

export function performAct(act: Act, scope: Scope): boolean {
  const { game } = scope;
  // A player who must do something cannot offer an object that it cannot be done to.
  const isBinding = act.verb === 'spendBuff' || ('by' in act.on && act.on.by !== undefined);
  const objects =
    act.on.kind === 'chosen'
      ? chooseFor(act, act.on, scope, (one) => !isBinding || canActOn(act, one, scope)).map(({ id }) => game.object(id))
      : actedOn(act.on, scope).map(({ object }) => object);
  const isOptional = act.on.kind === 'each' || ('min' in act.on && act.on.min === 0);
  if (act.verb === 'ready') readyRunesAmong(act.on, scope);
  if (objects.length === 0) return !isOptional && impossible(act, scope);
  const events = objects.map((object) => eventFor(act, object, scope));
  const done = happen(scope, events).length;
  if ('max' in act.on && act.on.max !== 1) scope.memory = remember(scope.memory, `${act.on.as} done`, done);
  const player = events[0]?.player;
  if (act.verb === 'draw' && player && done > 0) {
    const drawer = { subject: playerHandle(player), player };
    for (let n = 0; n < done; n++) proclaim(scope, [{ kind: 'draw', ...drawer, amount: 1 }]);
    proclaim(scope, [{ kind: 'drawCards', ...drawer, amount: done }]);
  }
  return done > 0;
}
