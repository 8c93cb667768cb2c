import type { Handle } from '../../core/language/dialect';
import { changeZone } from '../../core/play/objects';
import { handleKey, handleOf, isSame } from '../../core/play/state';
import { doorsOf, isRoom } from '../layers/traits';
import { arrivalOf } from './entering';
import type { MagicEvent } from './events';
import { unlocking } from './events';
import { shuffle } from './hidden';
import type { Tell } from './narration';
import { moveWords } from './narration';
import { joinAttack, removeFromCombat } from './positions';
import type { Game, View } from './state';

export function commitMove(event: MagicEvent, game: Game, before: View, tell: Tell): MagicEvent[] {
  const { subject, entry = {}, to, from } = event;
  const old = game.object(subject.id);
  if (old.incarnation !== subject.incarnation) return [];
  const { combat } = game.state.table;
  const { position = 'top' } = entry;
  const depth = position === 'top' ? 0 : typeof position === 'number' ? position - 1 : Number.POSITIVE_INFINITY;
  const arrived = handleOf(changeZone(game, old.id, arrivalOf(old, event), before, depth));
  if (from === 'battlefield') {
    const known = game.state.past.get(handleKey(old));
    const lastCombat = before.state.table.combat;
    if (known && combat.blockers.length + Object.keys(lastCombat.attackers).length > 0) {
      game.update({
        past: new Map(game.state.past).set(handleKey(old), {
          ...known,
          object: { ...known.object, status: { ...known.object.status, lastCombat } },
        }),
      });
    }
    removeFromCombat(game, old.id);
    for (const { id, attachedTo } of game.state.objects.values())
      if (attachedTo === old.id) game.updateObject(id, { attachedTo: null });
  }
  if (to === 'battlefield') keepExiles(game, subject, arrived);
  if (from === 'stack')
    leaveStack(game, subject, to === 'battlefield' && event.how === 'resolve' ? arrived : undefined);
  if (to === 'library' && position === 'shuffled' && old.owner) shuffle(game, old.owner);
  // A face-down permanent is shown, though nobody has named its card.
  if (to === 'battlefield' && old.origin === 'hidden') game.updateObject(old.id, { origin: 'made' });
  if (to === 'battlefield' && entry.attacking) joinAttack(game, arrived, entry.attacking);
  const { kind, predicate, rules } = moveWords(event, before);
  tell(kind, predicate, rules);
  const counters = Object.entries(to === 'battlefield' ? (entry.counters ?? {}) : {});
  return [
    { ...event, kind: 'leave', amount: 1 },
    { ...event, kind: 'arrive', amount: 1, subject: arrived },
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
function leaveStack(game: Game, spell: Handle, permanent: Handle | undefined): void {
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
