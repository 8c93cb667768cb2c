import { listOf } from '../../core/describer/english';
import { AFFECTED, SELF, YOU } from '../../core/language/builders';
import type { Handle, Handlers } from '../../core/language/dialect';
import { doubtText } from '../../core/play/doubts';
import { amountOf, holds, knownOf, matches, objectsOf, playersOf, resolve } from '../../core/play/evaluate';
import { coreRefs } from '../../core/play/phrases';
import { ask, JUDGE } from '../../core/play/questions';
import { bind, remember, viewOf } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleKey, handleOf, isPlayer, isSame, opponentsOf, playerHandle } from '../../core/play/state';
import { current, lastKnown, subjectOf, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import type { Filter, Magic, Ref } from '../language/dialect';
import { all, DONE, FOUND } from '../language/phrases';
import { chosenWords } from '../layers/chosen';
import { isUnknown } from '../layers/traits';
import { statOf } from './filters';
import { bottomCards, topCards } from './hidden';
import { defendingPlayers, playerAttackedBy } from './positions';
import { choose, take } from './selection';
import type { Scope } from './state';
import { type GameObject, itemOf, type State } from './state';
import { activePlayers } from './teams';

function kept(scope: Scope, as: string | undefined, handles: readonly Handle[]): readonly Handle[] {
  if (as !== undefined) scope.memory = bind(scope.memory, as, handles);
  return handles;
}

/** Once an effect has put a card onto the battlefield, its words speak of that permanent (400.7j). */
function onwards(handles: readonly Handle[], scope: Scope): readonly Handle[] {
  if (scope.memory.followed.length === 0) return handles;
  return handles.map((handle) => {
    const followed = scope.memory.followed.findLast(({ id }) => id === handle.id);
    const object =
      followed && followed.incarnation > handle.incarnation ? lastKnown(viewOf(scope), followed)?.object : undefined;
    return object?.zone === 'battlefield' ? handleOf(object) : handle;
  });
}

/** It is found from the attacker that the ability is on, is attached to or speaks of (508.5). */
function defendingPlayer(scope: Scope): string[] {
  const view = viewOf(scope);
  const opponents = defendingPlayers(view.state);
  if (opponents.length < 2) return opponents;
  const attackedBy = (attackers: readonly Handle[]): string[] => [
    ...new Set(attackers.flatMap((attacker) => playerAttackedBy(view, attacker) ?? [])),
  ];
  const own = attackedBy([scope.source, ...resolve({ kind: 'bearer' }, scope)]);
  const spokenOf = attackedBy(Object.values(scope.memory.bound).flat());
  const anyone = attackedBy(Object.keys(view.state.table.combat.attackers).map((id) => scope.game.object(id)));
  const [first, other] = [spokenOf, own, anyone].find((players) => players.length > 0) ?? [];
  // Landwalk and its like say nothing while their creature is not attacking.
  const isIdle = !scope.memory.bound.item && lastKnown(view, scope.source)?.traits.types.includes('Creature');
  if (other && !isIdle) doubtText(scope, 'Several players are attacked, and which of them is meant is not worked out.');
  return first ? [first] : opponents.slice(0, 1);
}

/** The judge is asked for each unnamed card on the way, and can name the one that fits at once. */
function topCardsUntil(until: Filter, wanted: number, player: string, scope: Scope, byManaValue = false): Handle[] {
  const { game } = scope;
  const size = game.player(player).deck.length;
  const found: Handle[] = [];
  let cards: Handle[] = [];
  const total = (): number =>
    byManaValue
      ? found.reduce((sum, { id }) => sum + statOf(subjectOf(game.view, game.object(id)), 'mana value', scope), 0)
      : found.length;
  while (total() < wanted && cards.length < size) {
    const more = topCards(game, player, cards.length + 1);
    if (more.length === cards.length) break;
    cards = more;
    found.push(...cards.slice(-1).filter(({ id }) => matches(until, subjectOf(game.view, game.object(id)), scope)));
  }
  kept(scope, FOUND.name, found);
  return cards;
}

/** Whether a cast may begin is judged with the card where it was, so it counts as there until it is announced (601.3). */
const isStillExiled = (card: GameObject, state: State): boolean =>
  card.zone === 'exile' || (card.zone === 'stack' && !itemOf(state, card));

/** When the source last became a copy. The abilities that it then got are linked to nothing earlier (607.5). */
function copyingSince({ source, ...scope }: Scope): number {
  const copies = (scope.view ?? scope.game.view).state.lasting.filter(
    ({ ability, memory }) =>
      ability.kind === 'continuous' &&
      ability.changes.some(({ kind }) => kind === 'values') &&
      memory.bound.these?.some((one) => isSame(one, source)),
  );
  // An ability on the stack was got before any copy effect that has begun since.
  return scope.memory.bound.item ? 0 : (copies.at(-1)?.timestamp ?? 0);
}

const shared = coreRefs<Magic>();

export const REFS: Handlers<Ref, [Scope], readonly Handle[]> = {
  ...shared,
  self: (_, scope) => onwards([scope.source], scope),
  bound: ({ name }, scope) => onwards(scope.memory.bound[name] ?? [], scope),
  target: ({ as }, scope) => onwards(scope.memory.bound[as] ?? [], scope),
  chosen: (chosen, scope) => choose(chosen, scope),
  // An ability on the stack speaks of what its Aura last enchanted (608.2h).
  bearer: (ref, scope) => {
    const now = shared.bearer(ref, scope);
    const source = now.length === 0 && scope.memory.bound.item ? lastKnown(viewOf(scope), scope.source) : undefined;
    return source?.traits.subtypes.includes('Aura') ? [source.object.status.lastBearer ?? []].flat() : now;
  },
  player: ({ name }) => [playerHandle(name)],
  targets: (_, scope) => itemOf(viewOf(scope).state, scope.source)?.details.targets ?? [],
  monarch: (_, scope) => [viewOf(scope).state.table.designations.monarch ?? []].flat().map(playerHandle),
  initiative: (_, scope) => [viewOf(scope).state.table.designations.initiative ?? []].flat().map(playerHandle),
  turnPlayer: (_, scope) => {
    const active = activePlayers(viewOf(scope).state);
    if (active.length > 1) doubtText(scope, 'Which of the active players it means is a choice that is not worked out.');
    return active.slice(0, 1).map(playerHandle);
  },
  chosenPlayer: (_, scope) => [chosenWords(scope).player ?? []].flat().map(playerHandle),
  defendingPlayer: (_, scope) => defendingPlayer(scope).map(playerHandle),
  sources: (_, scope) => {
    const view = viewOf(scope);
    const { stack, lasting } = view.state;
    const waiting = lasting.filter(({ ability }) => ability.kind === 'replacement' || ability.kind === 'triggered');
    const referredTo = [
      ...stack.flatMap(({ source, details }) => [source, ...details.targets]),
      ...waiting.flatMap(({ source, memory }) => [source, ...Object.values(memory.bound).flat()]),
    ].filter((handle) => !isPlayer(handle) && !lastKnown(view, handle)?.object.status.standsFor);
    const permanents = subjectsIn(view, 'battlefield').map(({ object }) => handleOf(object));
    return [...new Map([...permanents, ...referredTo].map((handle) => [handleKey(handle), handle])).values()];
  },
  exiled: (_, scope) =>
    [...viewOf(scope).state.objects.values()]
      .filter(
        (card) =>
          isStillExiled(card, viewOf(scope).state) &&
          card.status.exiledBy &&
          isSame(card.status.exiledBy, scope.via ?? scope.source) &&
          card.timestamp > copyingSince(scope),
      )
      .map(handleOf),
  playersWho: ({ among, condition }, scope) =>
    resolve(among, scope).filter((player) =>
      holds(condition, { ...scope, memory: bind(scope.memory, AFFECTED.name, [player]) }),
    ),
  top: ({ zone, of, count, as, only = all(), until, fromBottom, byManaValue }, scope) => {
    const size = amountOf(count, scope);
    if (until)
      return kept(
        scope,
        as,
        playersOf(of, scope).flatMap((player) => topCardsUntil(until, size, player, scope, byManaValue)),
      );
    const cards = playersOf(of, scope).flatMap((player) => {
      if (zone === 'library') return (fromBottom ? bottomCards : topCards)(scope.game, player, size);
      const graveyard = subjectsIn(viewOf(scope), 'graveyard')
        .filter((card) => card.object.owner === player && matches(only, card, scope))
        .map(({ object }) => object)
        .filter(({ token }) => !token);
      return graveyard
        .sort((a, b) => (b.timestamp - a.timestamp) * (fromBottom ? -1 : 1))
        .slice(0, size)
        .map(handleOf);
    });
    return kept(scope, as, cards);
  },
  // Words such as "creatures destroyed this way" describe objects as they were.
  those: ({ of, filter, as }, scope) => {
    const fitsNow = objectsOf(of, scope).filter((subject) => matches(filter, subject, scope));
    const fitted =
      (of.kind === 'bound' && of.name.startsWith(DONE.name)) ||
      (of.kind === 'both' && of.of.every((part) => part.kind === 'bound' && part.name.startsWith('earlier ')))
        ? knownOf(of, scope).filter((subject) => matches(filter, subject, scope))
        : [];
    return kept(scope, as, [
      ...new Map([...fitted, ...fitsNow].map(({ object }) => [object.id, handleOf(object)])).values(),
    ]);
  },
  atRandom: ({ among, count, as }, scope) => {
    const candidates = resolve(among, scope);
    const min = amountOf(count, scope);
    const areAlike = candidates.every((handle) => !isPlayer(handle) && isUnknown(scope.game.object(handle.id)));
    const text = `What does chance pick for ${scope.game.nameOf(scope.source)}?`;
    return kept(scope, as, areAlike ? candidates.slice(0, min) : askPick(scope, candidates, { by: JUDGE, text, min }));
  },
  opponentsOf: ({ of }, scope) =>
    playersOf(of, scope).flatMap((player) => opponentsOf(viewOf(scope).state, player).map(playerHandle)),
  grantor: (_, { via }) => (via ? [via] : []),
  allBut: (ref, scope) => take(ref, scope).map(({ object }) => handleOf(object)),
  attackedBy: ({ of }, scope) =>
    knownOf(of, scope)
      .flatMap(
        ({ object }) => (object.status.lastCombat ?? viewOf(scope).state.table.combat).attackers[object.id] ?? [],
      )
      .filter((one) => !lastKnown(viewOf(scope), one)?.traits.types.includes('Battle')),
  pile: ({ is, by = YOU }, scope) => {
    const { game, source, memory } = scope;
    const piles = [memory.bound['first pile'] ?? [], memory.bound['second pile'] ?? []];
    if (memory.numbers.pile === undefined) {
      const [player = scope.controller] = playersOf(by, scope);
      const options = piles.map((pile, place) => ({
        value: String(place + 1),
        label:
          place === memory.numbers['face-down pile']
            ? 'The face-down pile'
            : listOf(pile.map((one) => game.nameOf(one))) || 'Nothing',
      }));
      const [place = 0] = ask(game, {
        kind: 'mode',
        by: player,
        source,
        text: `Which pile does ${player} choose?`,
        options,
        rules: [RULES.piles],
      });
      scope.memory = remember(scope.memory, 'pile', place);
    }
    return piles[Number((scope.memory.numbers.pile === 0) === (is === 'other'))] ?? [];
  },
  paired: (_, scope) => [lastKnown(viewOf(scope), scope.source)?.object.status.pairedWith ?? []].flat(),
  haunted: (_, scope) => [lastKnown(viewOf(scope), scope.source)?.object.status.haunting ?? []].flat(),
  card: (card, scope) => (current(viewOf(scope), card) ? [handleOf(card)] : []),
  sourceOf: ({ of }, scope) => knownOf(of, scope).flatMap(({ object }) => object.status.standsFor?.source ?? []),
  asSpell: (_, scope) =>
    knownOf(SELF, scope).flatMap(({ object }) =>
      object.status.casting ? { id: object.id, incarnation: object.incarnation - Number(object.zone !== 'stack') } : [],
    ),
};
