import { listOf } from '../../core/describer/english';
import { MADE } from '../../core/language/builders';
import { amountOf, playersOf, resolve } from '../../core/play/evaluate';
import { addObject } from '../../core/play/objects';
import { ask, optionFor } from '../../core/play/questions';
import { bind } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, playerHandle } from '../../core/play/state';
import { current } from '../../core/play/view';
import { RULES } from '../citations';
import type { Arrival, Token } from '../language/actions';
import { BLANK_FACE, cardOf, type Face } from '../language/card';
import type { Copy } from '../language/changes';
import type { Chosen } from '../language/dialect';
import type { Manner } from '../language/patterns';
import { DONE, ZONES, type Zone } from '../language/phrases';
import { copiedFace, fix, withChosenWords } from '../layers/fixing';
import { causedBy, type Entry, type MagicEvent } from '../play/events';
import { carryOut, happen } from '../play/happening';
import { isUnknown, topCards, unknownInLibrary } from '../play/hidden';
import { choose, forPlayers, isPermanent, take } from '../play/selection';
import { FRESH, type GameObject, type Scope, type Subject } from '../play/state';
import { COLORS } from '../printed';
import { canSacrifice } from './costs';
import type { ActionsOf } from './table';

const zoneOf = ({ zone }: GameObject): Zone | undefined => ZONES.find((one) => one === zone);

export function moving(object: GameObject, to: Zone, scope: Scope, how?: Manner, entry?: Entry): MagicEvent {
  return { ...causedBy(scope), kind: 'move', subject: handleOf(object), from: zoneOf(object), to, how, entry };
}

function entryOf(arrival: Arrival, object: GameObject, player: string, scope: Scope): Entry {
  const { tapped, attacking, faceDown, position, controller, counters, being, attachedTo } = arrival;
  const counts = counters && { [counters.counter]: amountOf(counters.amount, scope) };
  return {
    tapped: tapped ?? false,
    faceDown: faceDown ?? false,
    face: arrival.transformed ? 1 : 0,
    attacking,
    position,
    controller: (controller === 'owner' ? object.owner : controller && playersOf(controller, scope)[0]) ?? player,
    attachedTo: attachedTo && resolve(attachedTo, scope)[0]?.id,
    counters: counts ?? {},
    exileCounters: counts,
    being: being && [
      { label: scope.game.nameOf(scope.source), changes: being.flatMap((change) => fix(change, scope)) },
    ],
    exiledBy: scope.via ?? scope.source,
  };
}

/** A token that has left the battlefield goes nowhere else (111.8), and only a double-faced card can enter transformed (712.14a). */
function canMove({ object }: Subject, to: Zone, { transformed }: Arrival): boolean {
  if (
    !zoneOf(object) ||
    object.status.standsFor ||
    (object.token && object.zone !== 'battlefield' && object.zone !== 'stack')
  )
    return false;
  return (
    (object.zone !== to || to === 'library') && (!transformed || ['transform', 'modal'].includes(object.card.layout))
  );
}

/** The order in which cards are put into a library, first put first. It matters only among named cards. */
function stacked(objects: readonly GameObject[], by: string, scope: Scope): GameObject[] {
  const waiting = [...objects];
  const text = 'Which card goes into the library first?';
  return objects.flatMap(() => {
    const options = waiting.map((object) => ({ ...optionFor(scope.game, object), alike: object.card.name }));
    return waiting.splice(ask(scope.game, { kind: 'order', by, source: scope.source, text, options })[0] ?? 0, 1);
  });
}

function faceOf(token: Token | Copy, scope: Scope): Face | undefined {
  if (token.kind === 'copy') return copiedFace(token, scope);
  const {
    name,
    supertypes = [],
    types = [],
    subtypes = [],
    colors,
    power,
    toughness,
    abilities,
  } = withChosenWords(token, scope);
  const size = power === undefined ? {} : { power: amountOf(power, scope), toughness: amountOf(toughness ?? 0, scope) };
  return {
    ...BLANK_FACE,
    name: name ?? (subtypes.join(' ') || 'Token'),
    supertypes,
    types,
    subtypes,
    colors: COLORS.filter((one) => colors.includes(one)),
    abilities,
    ...size,
  };
}

/** A token copy of a double-faced card has both faces (707.8a), and only the one that is up is kept. */
function doubtTwoFaces({ of }: Copy, scope: Scope): void {
  const originals = of.kind === 'chosen' ? (scope.memory.bound[of.as] ?? []) : resolve(of, scope);
  for (const { id } of originals) {
    const card = scope.game.state.objects.get(id)?.card;
    if (card?.layout === 'transform')
      scope.game.doubt(card.name, 'A token copy of a transforming card is not worked out.');
  }
}

const MAX_TOKENS = 200;

/** Looks at the top cards, sends some away and orders the rest (701.22, 701.25). */
function sort(kind: 'scry' | 'surveil', player: string, count: number, scope: Scope): boolean {
  const { game } = scope;
  if (happen(scope, [{ ...causedBy(scope), kind, subject: playerHandle(player), amount: count }]).length === 0)
    return false;
  game.log({
    kind: 'looked',
    source: scope.source,
    text: `${player} ${kind === 'scry' ? 'scries' : 'surveils'} ${count}.`,
    rules: [RULES[kind]],
  });
  const { deck } = game.player(player);
  if (kind === 'scry' && deck.every((id) => id === null || isUnknown(game.object(id)))) return true;
  const cards = topCards(game, player, count);
  const text = `Which cards does ${player} put ${kind === 'scry' ? 'on the bottom of their library' : 'into their graveyard'}?`;
  const away = askPick(scope, cards, { by: player, text, min: 0, max: cards.length }).map(({ id }) => game.object(id));
  const kept = stacked(
    cards.map(({ id }) => game.object(id)).filter((card) => !away.includes(card)),
    player,
    scope,
  ).reverse();
  const rest = game.player(player).deck.slice(cards.length);
  const ids = (objects: readonly GameObject[]): string[] => objects.map(({ id }) => id);
  game.updatePlayer(player, { deck: [...ids(kept), ...rest, ...ids(away)] });
  if (kind === 'surveil')
    happen(
      scope,
      away.map((card) => moving(card, 'graveyard', scope)),
    );
  return true;
}

function show(verb: string, player: string, subjects: readonly Subject[], scope: Scope): boolean {
  const names = listOf(subjects.map(({ object }) => object.card.name)) || 'no cards';
  scope.game.log({
    kind: 'revealed',
    source: scope.source,
    text: `${player} ${verb} ${names}.`,
    rules: verb === 'reveals' ? [RULES.reveal] : [],
  });
  scope.memory = bind(
    scope.memory,
    DONE.name,
    subjects.map(({ object }) => object),
  );
  return subjects.length > 0;
}

function search(player: string, wanted: Chosen, scope: Scope): boolean {
  const { game } = scope;
  scope.memory = bind(scope.memory, wanted.as, []);
  if (happen(scope, [{ ...causedBy(scope), kind: 'search', subject: playerHandle(player) }]).length === 0) return false;
  for (const { name } of game.state.players)
    unknownInLibrary(game, name, Math.min(amountOf(wanted.max ?? 4, scope), 7));
  game.log({
    kind: 'searched',
    source: scope.source,
    text: `${player} searches for ${game.rules.say.ref(wanted)}.`,
    rules: [RULES.search],
  });
  choose(wanted, scope, { by: player, mayFail: true });
  return true;
}

export const MOVING: ActionsOf<
  'move' | 'destroy' | 'sacrifice' | 'discard' | 'mill' | 'create' | 'scry' | 'surveil' | 'reveal' | 'look' | 'search'
> = {
  move: (action, scope) => {
    const { game } = scope;
    const { what, to, position, untilSourceLeaves } = action;
    if (untilSourceLeaves && current(game.view, scope.source)?.object.zone !== 'battlefield') return false;
    const events = forPlayers(action.who, scope, (player) => {
      const objects = take(what, scope, { by: player, canTake: (subject) => canMove(subject, to, action) }).map(
        ({ object }) => object,
      );
      const isOrdered =
        to === 'library' && position !== 'shuffled' && new Set(objects.map(({ owner }) => owner)).size === 1;
      const ordered =
        isOrdered && position !== 'bottom' ? stacked(objects, action.randomOrder ? 'judge' : player, scope) : objects;
      return ordered.map((object) => moving(object, to, scope, undefined, entryOf(action, object, player, scope)));
    }).flat();
    const isDone = carryOut(scope, events);
    if (untilSourceLeaves) {
      const exiled = events.filter(({ subject }) => game.object(subject.id).zone === 'exile');
      const banished = exiled.map(({ subject, from = 'battlefield' }) => ({
        card: handleOf(game.object(subject.id)),
        until: scope.source,
        to: from,
      }));
      game.updateTable({ banished: [...game.state.table.banished, ...banished] });
    }
    return isDone;
  },
  destroy: ({ what, noRegeneration }, scope) =>
    carryOut(
      scope,
      take(what, scope, { canTake: isPermanent }).map(({ object }) => ({
        ...moving(object, 'graveyard', scope, 'destroy'),
        noRegeneration,
      })),
    ),
  sacrifice: ({ who, what }, scope) => {
    const events = forPlayers(who, scope, (player) => {
      const canTake = canSacrifice(player, scope);
      const picked = take(what, scope, { by: player, canTake });
      // Where a "can't" leaves nothing to choose, the attempt still goes in the log.
      const barred =
        picked.length > 0
          ? []
          : take(what.kind === 'chosen' ? what.among : what, scope).filter(
              (one) => isPermanent(one) && one.traits.controller === player && !canTake(one),
            );
      return [...picked, ...barred.slice(0, 1)].map(({ object }) => ({
        ...moving(object, 'graveyard', scope, 'sacrifice'),
        player,
      }));
    });
    return carryOut(scope, events.flat());
  },
  discard: ({ who, what }, scope) => {
    const events = forPlayers(who, scope, (player) =>
      take(what, scope, { by: player, canTake: ({ object }) => object.zone === 'hand' && object.owner === player }).map(
        ({ object }) => ({ ...moving(object, 'graveyard', scope, 'discard'), player }),
      ),
    );
    return carryOut(scope, events.flat()) || what.kind === 'each';
  },
  mill: ({ who, amount }, scope) => {
    const { game } = scope;
    const events = forPlayers(who, scope, (player) =>
      topCards(game, player, amountOf(amount, scope)).map(({ id }) => ({
        ...moving(game.object(id), 'graveyard', scope, 'mill'),
        player,
      })),
    );
    return carryOut(scope, events.flat());
  },
  create: (action, scope) => {
    const { game } = scope;
    const proposed = forPlayers(action.who, scope, (player): MagicEvent[] => {
      const face = faceOf(action.token, scope);
      if (action.token.kind === 'copy') doubtTwoFaces(action.token, scope);
      return face
        ? [
            {
              ...causedBy(scope),
              kind: 'create',
              subject: playerHandle(player),
              amount: amountOf(action.amount, scope),
              token: cardOf(face),
            },
          ]
        : [];
    });
    const entering = happen(scope, proposed.flat()).flatMap(({ subject: { id: owner }, amount = 0, token }) => {
      if (amount > MAX_TOKENS)
        game.doubt(
          game.nameOf(scope.source),
          `${amount} tokens are more than the ${MAX_TOKENS} that can be worked out.`,
        );
      return Array.from({ length: token ? Math.min(amount, MAX_TOKENS) : 0 }, () => {
        const object = addObject(game, {
          card: token ?? cardOf(BLANK_FACE),
          origin: 'made',
          owner,
          zone: 'gone',
          token: true,
          status: FRESH,
        });
        return moving(object, 'battlefield', scope, undefined, entryOf(action, object, owner, scope));
      });
    });
    const made = happen(scope, entering).filter(({ kind, to }) => kind === 'arrive' && to === 'battlefield');
    scope.memory = bind(
      scope.memory,
      MADE.name,
      made.map(({ subject }) => subject),
    );
    return made.length > 0;
  },
  scry: ({ who, amount }, scope) =>
    forPlayers(who, scope, (player) => sort('scry', player, amountOf(amount, scope), scope)).includes(true),
  surveil: ({ who, amount }, scope) =>
    forPlayers(who, scope, (player) => sort('surveil', player, amountOf(amount, scope), scope)).includes(true),
  reveal: ({ who, what }, scope) =>
    forPlayers(who, scope, (by) => show('reveals', by, take(what, scope, { by }), scope)).includes(true),
  look: ({ who, what }, scope) =>
    forPlayers(who, scope, (by) => show('looks at', by, take(what, scope, { by }), scope)).includes(true),
  search: ({ who, what }, scope) =>
    what.kind === 'chosen' && forPlayers(who, scope, (player) => search(player, what, scope)).includes(true),
};
