import type { Handle } from '../../core/language/dialect';
import { optionFor } from '../../core/play/options';
import { ask } from '../../core/play/questions';
import { bind, scopeOf } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { isSame } from '../../core/play/state';
import { legalTargets, targetsOf } from '../../core/play/targets';
import { RULES } from '../citations';
import type { Action, Target } from '../language/dialect';
import { isListed } from '../play/shorthand';
import type { GameObject, Scope } from '../play/state';
import { itemOf } from '../play/state';
import { announceTargets, targetWords } from '../stack/items';

/** Puts these in the places of a target's old choices. Each takes over the share that was divided to its place (115.7f). */
function substitute({ as }: Target, picked: readonly Handle[], scope: Scope): void {
  const { bound, numbers } = scope.memory;
  const shares = picked.map(({ id }, index) => [`share of ${id}`, numbers[`share of ${bound[as]?.[index]?.id}`] ?? 0]);
  scope.memory = bind({ ...scope.memory, numbers: { ...numbers, ...Object.fromEntries(shares) } }, as, picked);
}

function alternatives(target: Target, scope: Scope): Handle[] {
  const old = scope.memory.bound[target.as] ?? [];
  return legalTargets(target, scope).filter((one) => !old.some((kept) => isSame(kept, one)));
}

/** Each target may stay as it is, or change to another legal one (115.7d). `scope` is the item's own. */
export function chooseNewTargets(effect: Action, scope: Scope, changer: Scope): void {
  const { game, source } = scope;
  const by = changer.controller;
  if (isListed('decline', changer.via ?? changer.source, by, game)) return;
  for (const target of targetsOf(effect, scope.memory.modes)) {
    const old = scope.memory.bound[target.as] ?? [];
    const text = `What does ${by} choose for ${game.nameOf(source)}: ${game.rules.say.ref(target)}?`;
    const picked = askPick(scope, [...old, ...alternatives(target, scope)], {
      by,
      text,
      min: old.length,
      rules: [RULES.changingTargets],
    });
    const fresh = picked.filter((one) => !old.includes(one));
    substitute(
      target,
      old.map((one) => (picked.includes(one) ? one : (fresh.shift() ?? one))),
      scope,
    );
  }
}

/** One target must change, to one of `to` where that is given, if it legally can (115.7a-b). */
function changeOne(effect: Action, to: readonly Handle[] | undefined, scope: Scope, changer: Scope): void {
  const { game, controller: by, source } = changer;
  const changes = targetsOf(effect, scope.memory.modes).flatMap((target) =>
    alternatives(target, scope)
      .filter((next) => !to || to.some((one) => isSame(one, next)))
      .flatMap((next) => (scope.memory.bound[target.as] ?? []).map((old) => ({ target, old, next }))),
  );
  if (changes.length === 0) return;
  const options = changes.map(({ old, next }) => ({
    ...optionFor(game, to ? old : next),
    label: `${game.nameOf(old)} to ${game.nameOf(next)}`,
  }));
  const text = `Which change of target does ${by} make?`;
  const change =
    changes[ask(game, { kind: 'pick', by, source, text, options, rules: [RULES.changingTargets] })[0] ?? 0];
  if (!change) return;
  const { target, old, next } = change;
  substitute(
    target,
    (scope.memory.bound[target.as] ?? []).map((one) => (one === old ? next : one)),
    scope,
  );
}

/** Changes the targets of what is on the stack: any of them, or one to one of these. Says whether any changed. */
export function changeTargets(object: GameObject, to: 'any' | readonly Handle[] | undefined, changer: Scope): boolean {
  const { game } = changer;
  const item = itemOf(game.state, object);
  if (!item) return false;
  const scope = scopeOf(game, { ...item, controller: game.view.traitsOf(object).controller ?? item.controller });
  if (to === 'any') chooseNewTargets(item.effect, scope, changer);
  else changeOne(item.effect, to, scope, changer);
  const targets = targetsOf(item.effect, scope.memory.modes).flatMap(({ as }) => scope.memory.bound[as] ?? []);
  const fresh = targets.filter((one) => !item.details.targets.some((old) => isSame(old, one)));
  const changed = { ...item, memory: scope.memory, details: { ...item.details, targets } };
  game.update({ stack: game.state.stack.map((one) => (one === item ? changed : one)) });
  const text = `${game.nameOf(object)} ${fresh.length > 0 ? `is changed${targetWords(changed, game)}` : 'keeps its targets'}.`;
  game.log({ kind: 'changed', source: changer.source, objects: fresh, text, rules: [RULES.changingTargets] });
  announceTargets({ ...changed, details: { ...item.details, targets: fresh } }, game);
  return fresh.length > 0;
}
