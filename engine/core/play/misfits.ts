import { counted, withArticle } from '../describer/english';
import type { Dialect, Handle } from '../language/dialect';
import type { CoreFilter, CoreRef, Filter, Pattern, Ref } from '../language/phrases';
import { covers, matches } from './evaluate';
import { naming } from './naming';
import type { Scope } from './scope';
import { bind, viewOf } from './scope';
import type { Subject } from './state';
import { isPlayer, playerHandle } from './state';
import { lastKnown } from './view';

/** Says in what way an object or an event is not what some words ask for. */

/** `a creature`, but `blue` and `at a battlefield`, where the noun is only a stand-in. */
function predicate(noun: string): string {
  const bare = noun.replace(/^object (that is )?| object$/, '');
  if (bare.startsWith('that ')) return `one ${bare}`;
  return bare === noun || bare.startsWith('with') ? withArticle(noun) : bare;
}

/** Of several kinds, the one that it is. */
function narrowed<D extends Dialect>(filter: Filter<D>, subject: Subject<D>, scope: Scope<D>): Filter<D> {
  const core = filter as CoreFilter<D>;
  return (core.kind === 'any' && core.of.find((one) => matches(one, subject, scope))) || filter;
}

function misfitOf<D extends Dialect>(filter: Filter<D>, subject: Subject<D>, scope: Scope<D>): string {
  const { game } = scope;
  const part = filter as CoreFilter<D>;
  const name = game.nameOf(subject.object);
  const say = naming({ ...scope, memory: bind(scope.memory, 'misfit', [subject.object]) });
  switch (part.kind) {
    case 'stat':
      if (part.stat === 'number of colors')
        return `${name} has ${counted(game.rules.stat(subject, part.stat, scope), 'color')}`.replace(
          ' 0 colors',
          ' no color',
        );
      return `${say.amount({ kind: 'statOf', stat: part.stat, of: { kind: 'bound', name: 'misfit' } })} is ${game.rules.stat(subject, part.stat, scope)}`;
    case 'controlledBy':
      return `${name} is ${subject.traits.controller ?? subject.object.owner}'s`;
    case 'ownedBy':
      return `${subject.object.owner} owns ${name}`;
    case 'zone':
      return part.zone === 'stack' ? `${name} is not a spell that is waiting to resolve` : `${name} is not there`;
    case 'is':
      return `${name} is not the one that it means`;
    case 'not':
      return part.filter.kind === 'is'
        ? `${name} is not another`
        : part.filter.kind === 'controlledBy'
          ? misfitOf(part.filter, subject, scope)
          : `${name} is ${predicate(say.noun(narrowed(part.filter, subject, scope)))}`;
    default:
      return `${name} is not ${predicate(say.noun(filter))}`;
  }
}

/** One clause for each part of the words that it fails. */
export function misfits<D extends Dialect>(wanted: Ref<D>, handle: Handle, scope: Scope<D>): string[] {
  const ref = wanted as CoreRef<D>;
  if (covers(ref, handle, scope)) return [];
  const subject = lastKnown(viewOf(scope), handle);
  if (ref.kind === 'both')
    return ref.of.map((part) => misfits(part, handle, scope)).findLast(({ length }) => length > 0) ?? [];
  if (ref.kind !== 'each' || !subject)
    return [isPlayer(handle) ? `here it is ${handle.id}` : `here it is ${scope.game.nameOf(handle)}`];
  const filter = ref.filter as CoreFilter<D>;
  const failed = (filter.kind === 'all' ? filter.of : [filter]).filter((part) => !matches(part, subject, scope));
  return failed.map((part) => misfitOf(part, subject, scope));
}

/** The same for each party to an event. */
export function misfitsIn<D extends Dialect>(pattern: Pattern<D>, event: D['event'], scope: Scope<D>): string[] {
  const parties = [
    [pattern.subject, event.subject],
    [pattern.agent, event.agent],
    [pattern.player, event.player === undefined ? undefined : playerHandle(event.player)],
  ] as const;
  return parties.flatMap(([ref, handle]) => (ref && handle ? misfits(ref, handle, scope) : []));
}
