import { abilityWords } from '../describer/abilities';
import type { Ability, CoreDuration, Duration } from '../language/abilities';
import type { Dialect } from '../language/dialect';
import type { Citation } from '../result';
import { holds } from './evaluate';
import type { Game } from './game';
import { naming } from './naming';
import { bind, type Scope, scopeOf } from './scope';
import type { Lasting } from './state';

/** The effect will bind these afresh, to the event that it meets. Those of the event that made it are then `earlier`. */
const EVENT_ROLES = ['subject', 'agent', 'player'];

/** Leaves an ability behind, with all that the effect has chosen so far. Says whether it began. */
export function addLasting<D extends Dialect>(
  scope: Scope<D>,
  ability: Ability<D>,
  duration: Duration<D>,
  uses?: number,
): boolean {
  const { game, source, controller, via } = scope;
  if (hasLapsed(duration, scope)) return false;
  const memory = EVENT_ROLES.reduce((now, role) => bind(now, `earlier ${role}`, now.bound[role] ?? []), scope.memory);
  const lasting = { timestamp: game.tick(), ability, duration, uses, source, controller, memory, via };
  game.update({ lasting: [...game.state.lasting, lasting] });
  // A game logs its own continuous effects, with the values before and after.
  if (ability.kind === 'continuous') return true;
  const say = naming({ ...scope, memory }, EVENT_ROLES);
  const words = [say.duration(duration), abilityWords(ability, say)].filter(Boolean).join(', ');
  game.log({ kind: 'effect', source, text: `${game.nameOf(source)} leaves an effect: ${words}.` });
  return true;
}

export function updateLasting<D extends Dialect>(game: Game<D>, timestamp: number, patch: Partial<Lasting<D>>): void {
  const lasting = game.state.lasting.map((one) => (one.timestamp === timestamp ? { ...one, ...patch } : one));
  game.update({ lasting: lasting.filter((one) => one.uses !== 0) });
}

/** Ends the effects that `isOver` picks, and says whether there were any. */
export function endLasting<D extends Dialect>(
  game: Game<D>,
  isOver: (lasting: Lasting<D>) => boolean,
  ...rules: readonly Citation[]
): boolean {
  const over = game.state.lasting.filter(isOver);
  if (over.length === 0) return false;
  game.update({ lasting: game.state.lasting.filter((lasting) => !over.includes(lasting)) });
  for (const source of new Map(over.map((lasting) => [lasting.source.id, lasting.source])).values()) {
    game.log({ kind: 'expired', source, text: `The effect of ${game.nameOf(source)} ends.`, rules });
  }
  return true;
}

/** An effect that lasts "as long as" ends for good the moment that its condition fails. */
export function endLapsed<D extends Dialect>(game: Game<D>): void {
  while (endLasting(game, (lasting) => hasLapsed(lasting.duration, scopeOf(game, lasting))));
}

function hasLapsed<D extends Dialect>(duration: Duration<D>, scope: Scope<D>): boolean {
  const core = duration as CoreDuration<D>;
  return core.kind === 'asLongAs' && !holds(core.condition, scope);
}
