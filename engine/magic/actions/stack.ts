import { MADE, YOU } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { amountOf, knownOf, resolve } from '../../core/play/evaluate';
import { addObject } from '../../core/play/objects';
import { bind, scopeOf } from '../../core/play/scope';
import { handleOf, type Memory } from '../../core/play/state';
import { subjectOf } from '../../core/play/view';
import { RULES } from '../citations';
import type { Action } from '../language/dialect';
import { COPIES, DONE } from '../language/phrases';
import { withExceptions } from '../layers/fixing';
import { causedBy, moving } from '../play/events';
import { happen } from '../play/happening';
import { identify } from '../play/hidden';
import { forbidden } from '../play/protection';
import { forPlayers, ordered, present, take } from '../play/selection';
import type { Scope, Subject } from '../play/state';
import { FRESH, type GameObject, itemOf } from '../play/state';
import { report } from '../play/triggering';
import { withinLimit } from '../play/unclear';
import { canPlay, playByEffect } from '../stack/by-effect';
import { announceTargets, dismiss, push } from '../stack/items';
import { entryOf } from './moving';
import { changeTargets, chooseNewTargets } from './retargeting';
import type { ActionsOf } from './table';

type CopySpell = Extract<Action, { kind: 'copySpell' }>;

/** A copy was not cast, so nothing was so "as you cast this spell". */
function asNeverCast(memory: Memory): Memory {
  const numbers = Object.entries(memory.numbers).map(([name, value]) => [
    name,
    name.startsWith('announced ') ? 0 : value,
  ]);
  return { ...memory, numbers: Object.fromEntries(numbers) };
}

function copy({ object, traits }: Subject, { newTargets, except }: CopySpell, copier: Scope): Handle[] {
  const { game, controller, source } = copier;
  const original = itemOf(game.state, object) ?? object.status.lastItem;
  if (!original) return [];
  const objection = forbidden({ kind: 'copy', subject: handleOf(object), player: controller }, game);
  if (objection) {
    game.log({ kind: 'stopped', source: objection.source, text: objection.reason, rules: objection.rules });
    return [];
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
    memory: bind(original.kind === 'card' ? asNeverCast(original.memory) : original.memory, 'item', [handle]),
    via: original.via,
  });
  const text = `${controller} puts a copy of ${game.nameOf(original.source)} on the stack.`;
  game.log({ kind: 'copied', source, objects: [handle], text, rules: [RULES.spellCopy] });
  if (newTargets) chooseNewTargets(original.effect, scope, copier);
  announceTargets(push(scope, original.kind, original.effect, handle, original.details.ability), game);
  if (original.kind === 'card') report(game, [{ kind: 'copy', subject: handle, player: controller }]);
  return [handle];
}

/** The copy is made where the card is, and ceases to exist unless it is cast (707.12). */
function copyCard({ object: { id, zone } }: Subject, owner: string, { game, source }: Scope): Handle[] {
  identify(game, id);
  const { card, zone: now } = game.object(id);
  if (zone !== 'stack' && (now === 'battlefield' || now === 'gone')) return [];
  game.log({
    kind: 'copied',
    source,
    text: `${owner} makes a copy of the card ${card.name}.`,
    rules: [RULES.cardCopy],
  });
  return [
    handleOf(
      addObject(game, {
        card,
        origin: 'unnamed',
        owner,
        zone: zone !== 'stack' && (now === 'graveyard' || now === 'hand') ? now : 'exile',
        token: true,
        status: FRESH,
      }),
    ),
  ];
}

const inOrderOfCasting = (cards: readonly GameObject[], by: string, scope: Scope): GameObject[] =>
  ordered(cards, by, `Which card does ${by} cast first?`, scope);

export const STACK_ACTIONS: ActionsOf<'counter' | 'copySpell' | 'retarget' | 'castNow'> = {
  retarget: ({ what, to, any }, scope) =>
    present(what, scope)
      .map(({ object }) => changeTargets(object, any ? 'any' : to && resolve(to, scope), scope))
      .includes(true),
  counter: ({ what, to = 'graveyard', arrival = {} }, scope) => {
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
      else
        happen(scope, [moving(object, to, scope, 'counter', entryOf(arrival, object.owner, scope.controller, scope))]);
    }
    scope.memory = bind(
      scope.memory,
      DONE.name,
      countered.map(({ subject }) => subject),
    );
    return countered.length > 0;
  },
  copySpell: (action, scope) => {
    const length = withinLimit(amountOf(action.amount, scope), 'copies', scope);
    const copies = forPlayers(action.who ?? YOU, scope, (controller) =>
      knownOf(action.what, scope).flatMap((subject) =>
        Array.from({ length }, () =>
          subject.object.zone === 'stack' && !action.ofCard
            ? copy(subject, action, { ...scope, controller })
            : copyCard(subject, controller, scope),
        ).flat(),
      ),
    ).flat();
    scope.memory = bind(scope.memory, COPIES.name, copies);
    return copies.length > 0;
  },
  castNow: (action, scope) => {
    const { game } = scope;
    const played = forPlayers(action.who ?? YOU, scope, (controller) => {
      const canTake = (card: Subject): boolean => canPlay(card, action, { ...scope, controller });
      const cards = take(action.what, scope, { by: controller, canTake }).map(({ object }) => object);
      return inOrderOfCasting(cards, controller, scope).flatMap(({ id }) => {
        identify(game, id);
        const card = subjectOf(game.view, game.object(id));
        return canTake(card) ? [playByEffect(card, action, { ...scope, controller })] : [];
      });
    }).flat();
    const spells = played.flat();
    if (played.length > 0)
      scope.memory = bind({ ...scope.memory, followed: [...scope.memory.followed, ...spells] }, MADE.name, spells);
    return played.length > 0;
  },
};
