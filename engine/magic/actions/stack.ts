import { MADE } from '../../core/language/builders';
import { amountOf, knownOf, objectsOf, resolve } from '../../core/play/evaluate';
import { addObject } from '../../core/play/objects';
import { bind, scopeOf } from '../../core/play/scope';
import { handleOf } from '../../core/play/state';
import { RULES } from '../citations';
import type { Action } from '../language/dialect';
import { withExceptions } from '../layers/fixing';
import { causedBy, moving } from '../play/events';
import { happen } from '../play/happening';
import { forbidden } from '../play/protection';
import { present } from '../play/selection';
import type { Scope, Subject } from '../play/state';
import { itemOf } from '../play/state';
import { report } from '../play/triggering';
import { withinLimit } from '../play/unclear';
import { canCast, castByEffect } from '../stack/casting';
import { announceTargets, dismiss, push } from '../stack/items';
import { changeTargets, chooseNewTargets } from './retargeting';
import type { ActionsOf } from './table';

type CopySpell = Extract<Action, { kind: 'copySpell' }>;

function copy({ object, traits }: Subject, { newTargets, except }: CopySpell, copier: Scope): boolean {
  const { game, controller, source } = copier;
  const original = itemOf(game.state, object) ?? object.status.lastItem;
  if (!original) return false;
  const objection = forbidden({ kind: 'copy', subject: handleOf(object), player: controller }, game);
  if (objection) {
    game.log({ kind: 'stopped', source: objection.source, text: objection.reason, rules: objection.rules });
    return false;
  }
  const { card, origin } = object;
  const { casting } = object.status;
  const copying = except ? withExceptions(traits.copiable, except, copier) : object.status.copying;
  const status = {
    ...object.status,
    copying,
    casting: casting && { ...casting, isCopy: true, spent: { amount: 0, types: [] } },
  };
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
  const scope = scopeOf(game, {
    source: original.kind === 'card' ? handle : original.source,
    controller,
    memory: bind(original.memory, 'item', [handle]),
    via: original.via,
  });
  const text = `${controller} puts a copy of ${game.nameOf(original.source)} on the stack.`;
  game.log({ kind: 'copied', source, objects: [handle], text, rules: [RULES.spellCopy] });
  if (newTargets) chooseNewTargets(original.effect, scope, copier);
  announceTargets(push(scope, original.kind, original.effect, handle, original.details.ability), game);
  if (original.kind === 'card') report(game, [{ kind: 'copy', subject: handle, player: controller }]);
  return true;
}

export const STACK_ACTIONS: ActionsOf<'counter' | 'copySpell' | 'retarget' | 'castNow'> = {
  retarget: ({ what, to, any }, scope) =>
    present(what, scope)
      .map(({ object }) => changeTargets(object, any ? 'any' : to && resolve(to, scope), scope))
      .includes(true),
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
  copySpell: (action, scope) => {
    const length = withinLimit(amountOf(action.amount, scope), 'copies', scope);
    return knownOf(action.what, scope)
      .flatMap((subject) => Array.from({ length }, () => copy(subject, action, scope)))
      .includes(true);
  },
  castNow: (action, scope) =>
    objectsOf(action.what, scope)
      .filter((subject) => canCast(subject, action, scope))
      .map(({ object }) => {
        const spell = castByEffect(object, action, scope);
        scope.memory = bind({ ...scope.memory, followed: [...scope.memory.followed, spell] }, MADE.name, [spell]);
        return spell;
      }).length > 0,
};
