import { counted, withArticle } from '../describer/english';
import type { Dialect, Handle } from '../language/dialect';
import type { Comparator, CoreFilter, CoreRef, Filter, Pattern, Ref } from '../language/phrases';
import { amountOf, covers, matches } from './evaluate';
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

/** `X is not a creature`, but `X has flying` and `X does not target a unit`. */
function said(name: string, verb: 'is' | 'is not', noun: string): string {
  const [, held] = /^object with (.+)/.exec(noun) ?? [];
  const [, deed, rest] = /^object that (target|share)s (.+)/.exec(noun) ?? [];
  const [, past] = /^object that was (.+)/.exec(noun) ?? [];
  if (past) return `${name} ${verb.replace('is', 'was')} ${past}`;
  if (held) return `${name} ${verb === 'is' ? 'has' : 'does not have'} ${held.replace(/(,| or) with /g, '$1 ')}`;
  if (deed) return `${name} ${verb === 'is' ? `${deed}s` : `does not ${deed}`} ${rest}`;
  return `${name} ${verb} ${predicate(noun)}`;
}

/** Of several kinds, the one that it is. */
function narrowed<D extends Dialect>(filter: Filter<D>, subject: Subject<D>, scope: Scope<D>): Filter<D> {
  const core = filter as CoreFilter<D>;
  return (core.kind === 'any' && core.of.find((one) => matches(one, subject, scope))) || filter;
}

/** How a number falls short of one that had to be worked out. */
const SHORTFALLS: Readonly<Record<Comparator, string>> = {
  '<': 'not less than',
  '<=': 'more than',
  '=': 'not',
  '>=': 'less than',
  '>': 'not more than',
};

/** `the Might of X is 4`. */
export function statWords<D extends Dialect>(stat: D['stat'], subject: Subject<D>, scope: Scope<D>): string {
  const value = scope.game.rules.stat(subject, stat, scope);
  if (stat === 'number of colors')
    return `${scope.game.nameOf(subject.object)} has ${value ? counted(value, 'color') : 'no color'}`;
  const say = naming({ ...scope, memory: bind(scope.memory, 'misfit', [subject.object]) });
  return `${say.amount({ kind: 'statOf', stat, of: { kind: 'bound', name: 'misfit' } })} is ${value}`;
}

export function misfitOf<D extends Dialect>(filter: Filter<D>, subject: Subject<D>, scope: Scope<D>): string {
  const { game } = scope;
  const part = filter as CoreFilter<D>;
  const name = game.nameOf(subject.object);
  const say = naming({ ...scope, memory: bind(scope.memory, 'misfit', [subject.object]) });
  switch (part.kind) {
    case 'stat': {
      const limit = typeof part.than === 'number' ? Number.NaN : amountOf(part.than, scope);
      return (
        statWords(part.stat, subject, scope) + (Number.isNaN(limit) ? '' : `, which is ${SHORTFALLS[part.is]} ${limit}`)
      );
    }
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
          : said(name, 'is', say.noun(narrowed(part.filter, subject, scope)));
    default:
      return said(name, 'is not', say.noun(filter));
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
