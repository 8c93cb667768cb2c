import { MADE } from '../../core/language/builders';
import { amountOf, knownOf, objectsOf } from '../../core/play/evaluate';
import { addObject } from '../../core/play/objects';
import { bind, scopeOf } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, isSame } from '../../core/play/state';
import { legalTargets, targetsOf } from '../../core/play/targets';
import { RULES } from '../citations';
import { causedBy } from '../play/events';
import { happen } from '../play/happening';
import { present } from '../play/selection';
import type { Item, Scope, Subject } from '../play/state';
import { castSpell } from '../timing/casting';
import { announceTargets, dismiss, push } from '../timing/stack';
import { moving } from './moving';
import type { ActionsOf } from './table';

/** Each target may stay as it is, or change to another legal one (115.7d). */
function retarget(item: Item, scope: Scope): void {
  for (const target of targetsOf(item.effect, item.memory.modes)) {
    const old = scope.memory.bound[target.as] ?? [];
    const candidates = [...old, ...legalTargets(target, scope).filter((one) => !old.some((kept) => isSame(kept, one)))];
    const text = `What does ${scope.controller} choose for the copy: ${scope.game.rules.say.ref(target)}?`;
    const picked = askPick(scope, candidates, { by: scope.controller, text, min: old.length });
    const shares = Object.fromEntries(
      picked.map(({ id }, index) => [`share of ${id}`, item.memory.numbers[`share of ${old[index]?.id}`] ?? 0]),
    );
    scope.memory = bind({ ...scope.memory, numbers: { ...scope.memory.numbers, ...shares } }, target.as, picked);
  }
}

function copy({ object }: Subject, newTargets: boolean, { game, controller, source }: Scope): boolean {
  const original = game.state.stack.find(({ details }) => isSame(details.handle, object)) ?? object.status.lastItem;
  if (!original) return false;
  const { card, status, origin } = object;
  const handle = handleOf(
    addObject(game, {
      card,
      status,
      origin: origin === 'hidden' ? origin : 'unnamed',
      owner: controller,
      zone: 'stack',
      token: true,
    }),
  );
  const own = {
    source: original.kind === 'card' ? handle : original.source,
    controller,
    memory: bind(original.memory, 'item', [handle]),
    via: original.via,
  };
  const scope = scopeOf(game, own);
  game.log({
    kind: 'copied',
    source,
    objects: [handle],
    text: `${controller} puts a copy of ${game.nameOf(original.source)} on the stack.`,
    rules: [RULES.spellCopy],
  });
  if (newTargets) retarget(original, scope);
  announceTargets(push(scope, original.kind, original.effect, handle, original.details.ability), game);
  return true;
}

export const STACK_ACTIONS: ActionsOf<'counter' | 'copySpell' | 'castNow'> = {
  counter: ({ what, to = 'graveyard' }, scope) => {
    const { game, source } = scope;
    const waiting = present(what, scope).filter(({ object }) => object.zone === 'stack');
    const countered = happen(
      scope,
      waiting.map(({ object }) => ({ ...causedBy(scope), kind: 'counter', subject: handleOf(object) })),
    );
    for (const { subject } of countered) {
      game.log({
        kind: 'countered',
        source: game.object(subject.id).status.standsFor?.source ?? subject,
        objects: [subject],
        text: `${game.nameOf(source)} counters ${game.nameOf(subject)}.`,
        rules: [RULES.counter],
      });
      const object = game.object(subject.id);
      if (object.status.standsFor) dismiss(game, subject);
      else happen(scope, [moving(object, to, scope, 'counter')]);
    }
    return countered.length > 0;
  },
  copySpell: ({ what, amount, newTargets = false }, scope) =>
    knownOf(what, scope)
      .flatMap((subject) =>
        Array.from({ length: Math.min(amountOf(amount, scope), 100) }, () => copy(subject, newTargets, scope)),
      )
      .includes(true),
  castNow: ({ what, mana }, scope) =>
    objectsOf(what, scope)
      .filter(
        ({ object, traits }) =>
          !traits.types.includes('Land') && object.zone !== 'battlefield' && object.zone !== 'stack',
      )
      .map(({ object }) => {
        const spell = castSpell(scope.game, object, scope.controller, {}, mana);
        scope.memory = bind({ ...scope.memory, followed: [...scope.memory.followed, spell] }, MADE.name, [spell]);
        return spell;
      }).length > 0,
};
