import type { Handle } from '../../core/language/dialect';
import { changeZone } from '../../core/play/objects';
import { handleKey, handleOf, isSame } from '../../core/play/state';
import { RULES } from '../citations';
import { doorsOf, isRoom } from '../layers/traits';
import { addedCounts, arrivalOf } from './entering';
import type { MagicEvent } from './events';
import { unlocking } from './events';
import { shuffle } from './hidden';
import type { Tell } from './narration';
import { moveWords } from './narration';
import { joinAttack, removeFromCombat } from './positions';
import { keptCounters } from './protection';
import type { Game, GameObject, View } from './state';

export function commitMove(event: MagicEvent, game: Game, before: View, tell: Tell): MagicEvent[] {
  const { subject, entry = {}, to, from } = event;
  const old = game.object(subject.id);
  if (old.incarnation !== subject.incarnation) return [];

  const { position = 'top' } = entry;
  const depth = position === 'top' ? 0 : typeof position === 'number' ? position - 1 : Number.POSITIVE_INFINITY;
  const kept = to === 'hand' || to === 'library' ? {} : keptCounters(old, game);
  const arrival = arrivalOf(old, event);
  const arrived = handleOf(
    changeZone(
      game,
      old.id,
      { ...arrival, status: { ...arrival.status, counters: addedCounts(arrival.status.counters, kept) } },
      before,
      depth,
    ),
  );
  if (from === 'battlefield') leaveBattlefield(old, before, game);
  const others = (old.status.components ?? []).map((id) =>
    handleOf(changeZone(game, id, arrivalOf(game.object(id), event), before, depth)),
  );
  if (others.length > 0)
    game.updateObject(old.id, {
      token: old.status.isTokenBeneath === true,
      status: { ...game.object(old.id).status, leftWith: others },
    });
  const isCrafted = game.state.stack.at(-1)?.details.ability?.terms?.keyword === 'craft' && old.status.exiledBy;
  if (to === 'battlefield' && isCrafted) keepExiles(game, isCrafted, arrived);
  if (to === 'battlefield') keepExiles(game, subject, arrived);
  if (from === 'stack')
    leaveStack(game, subject, to === 'battlefield' && event.how === 'resolve' ? arrived : undefined);
  if (to === 'library' && position === 'shuffled' && old.owner) shuffle(game, old.owner);
  // A face-down permanent is shown, though nobody has named its card.
  if (to === 'battlefield' && old.origin === 'hidden') game.updateObject(old.id, { origin: 'made' });
  if (to === 'battlefield' && entry.attacking) joinAttack(game, arrived, entry.attacking);
  const { kind, predicate, rules } = moveWords(event, before);
  tell(kind, predicate, [...rules, ...(others.length > 0 ? [RULES.separating] : [])]);
  const counters = Object.entries(to === 'battlefield' ? (entry.counters ?? {}) : {});
  return [
    { ...event, kind: 'leave', amount: 1 },
    ...[arrived, ...others].map((card): MagicEvent => ({ ...event, kind: 'arrive', amount: 1, subject: card })),
    ...(to === 'battlefield' && isRoom(old.card) ? doorsOf(game.object(old.id)) : []).map((door) =>
      unlocking(game.object(old.id), door),
    ),
    ...counters.map(
      ([counter, amount]): MagicEvent => ({
        kind: 'addCounters',
        subject: arrived,
        player: entry.controller,
        counter,
        amount,
      }),
    ),
  ];
}

/** Effects on a permanent spell go on applying to the permanent that it becomes (400.7a, 400.7c). */
export function leaveStack(game: Game, spell: Handle, permanent: Handle | undefined): void {
  const carried = (handles: readonly Handle[]): Handle[] =>
    handles.map((one) => (permanent && isSame(one, spell) ? permanent : one));
  game.update({
    stack: game.state.stack.filter(({ details }) => !isSame(details.handle, spell)),
    lasting: game.state.lasting.map((one) => ({
      ...one,
      memory: {
        ...one.memory,
        bound: Object.fromEntries(Object.entries(one.memory.bound).map(([name, handles]) => [name, carried(handles)])),
      },
    })),
  });
}

/** What a card exiled as it was cast or as it entered, the permanent has exiled (607.2q, 614.14). */
function keepExiles(game: Game, card: Handle, permanent: Handle): void {
  for (const { id, status } of game.state.objects.values())
    if (status.exiledBy && isSame(status.exiledBy, card)) game.updateStatus(id, { exiledBy: permanent });
}

/** Its last known information keeps its place in combat, and what was attached to it. */
function leaveBattlefield(old: GameObject, before: View, game: Game): void {
  const known = game.state.past.get(handleKey(old));
  const { combat } = before.state.table;
  const isInCombat = combat.blockers.length + Object.keys(combat.attackers).length > 0;
  const lastAttached = [...before.state.objects.values()]
    .filter(({ attachedTo }) => attachedTo === old.id)
    .map(handleOf);
  if (known && (isInCombat || lastAttached.length > 0)) {
    const status = { ...known.object.status, lastAttached, ...(isInCombat && { lastCombat: combat }) };
    game.update({
      past: new Map(game.state.past).set(handleKey(old), { ...known, object: { ...known.object, status } }),
    });
  }
  removeFromCombat(game, old.id);
  for (const { id, attachedTo, status } of game.state.objects.values())
    if (attachedTo === old.id)
      game.updateObject(id, { attachedTo: null, status: { ...status, lastBearer: handleOf(old) } });
}
