import type { Dialect, Handle } from '../language/dialect';
import { canonical, mentions } from '../language/tree';
import type { Active } from './active';
import type { Game } from './game';
import { isPlayer, type Origin, type Trigger } from './state';
import { lastKnown } from './view';

/** Like effects of like sources need no order. Each function here gives the same text for two that are like. */

export function triggerResemblance<D extends Dialect>(game: Game<D>, trigger: Trigger<D>): string {
  const { effect, if: condition } = trigger.ability;
  // A condition may let only the first resolve, and then it matters whether that was the token.
  const isToken = condition && lastKnown(game.view, trigger.source)?.object.token;
  return resemblance(game, [effect, condition, isToken], trigger);
}

export function replacementResemblance<D extends Dialect>(game: Game<D>, active: Active<D, 'replacement'>): string {
  const { duration, uses } = game.state.lasting.find(({ timestamp }) => timestamp === active.lasting) ?? {};
  return resemblance(game, [active.ability, duration, uses, game.state.used[active.key]], active);
}

function resemblance<D extends Dialect>(game: Game<D>, words: unknown, origin: Origin): string {
  const { source, via, controller, memory } = origin;
  const look = (handle: Handle): unknown => objectResemblance(game, handle);
  const bound = Object.entries(memory.bound).flatMap(([name, handles]) => (name === 'item' ? [] : [handles.map(look)]));
  const remembered = mentions(words, 'bound', 'target', 'remembered') && [bound, memory.numbers, memory.words];
  return canonical([words, controller, look(source), via && look(via), remembered]);
}

function objectResemblance<D extends Dialect>(game: Game<D>, handle: Handle): unknown {
  const subject = isPlayer(handle) ? undefined : lastKnown(game.view, handle);
  if (!subject) return handle.id;
  const { id, zone, owner, damage, attachedTo } = subject.object;
  const { name, controller, types } = subject.traits;
  const worn = [...game.state.objects.values()].flatMap((other) => (other.attachedTo === id ? other.card.name : []));
  return [name, controller, types, zone, owner, damage, attachedTo, worn, game.rules.distinctions(subject)];
}
