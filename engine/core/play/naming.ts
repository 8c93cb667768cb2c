import { Describer } from '../describer/describer';
import { listOf } from '../describer/english';
import type { Dialect } from '../language/dialect';
import type { CoreRef } from '../language/phrases';
import type { Scope } from './scope';

/** A describer that names the source and what its effect has bound, for the log and for questions. */
export function naming<D extends Dialect>(scope: Scope<D>, unbound: readonly string[] = []): Describer<D> {
  const { game, source, memory } = scope;
  return new Describer(game.rules.say.wording, (ref) => {
    const core = ref as CoreRef<D>;
    if (core.kind === 'self') return game.nameOf(source);
    const name = core.kind === 'bound' ? core.name : core.kind === 'target' ? core.as : undefined;
    const handles = name === undefined || unbound.includes(name) ? [] : (memory.bound[name] ?? []);
    return listOf(handles.map((handle) => game.nameOf(handle))) || undefined;
  });
}
