import { listOf } from '../describer/english';
import type { Dialect, Handle } from '../language/dialect';
import type {
  Amount,
  Condition,
  CoreAmount,
  CoreCondition,
  CoreFilter,
  CoreRef,
  Filter,
  Ref,
} from '../language/phrases';
import { amountOf, holds, knownOf, matches } from './evaluate';
import { Interrupted } from './interruptions';
import { misfitOf, statWords } from './misfits';
import { naming } from './naming';
import { type Scope, viewOf } from './scope';
import type { Subject } from './state';
import { lastKnown } from './view';

/**
 * Says how things stood when some words were tested: `the number of artifacts you control is 2`. It reads only the
 * parts that the test itself read, so it raises no fact of its own.
 */

/** Wording a fact must change nothing, and must not put a question for a second time. */
function quietly<D extends Dialect>(
  scope: Scope<D>,
  word: (aside: Scope<D>) => string | undefined,
): string | undefined {
  try {
    return word({ ...scope, game: scope.game.draft() });
  } catch (error) {
    if (error instanceof Interrupted) return undefined;
    throw error;
  }
}

function partsOf<D extends Dialect>(filter: Filter<D>): readonly Filter<D>[] {
  const core = filter as CoreFilter<D>;
  return core.kind === 'all' ? core.of.flatMap(partsOf) : [filter];
}

/** The first part that it fails, or else its numbers. */
function measured<D extends Dialect>(filter: Filter<D>, subject: Subject<D>, scope: Scope<D>): string | undefined {
  const parts = partsOf(filter);
  const failed = parts.find((part) => !matches(part, subject, scope));
  if (failed) return misfitOf(failed, subject, scope);
  const stats = (parts as readonly CoreFilter<D>[])
    .flatMap((part) => (part.kind === 'any' ? (part.of as readonly CoreFilter<D>[]) : [part]))
    .flatMap((part) => (part.kind === 'stat' ? [part.stat] : []));
  return listOf([...new Set(stats)].map((stat) => statWords(stat, subject, scope))) || undefined;
}

export function howItFits<D extends Dialect>(wanted: Ref<D>, handle: Handle, scope: Scope<D>): string | undefined {
  const ref = wanted as CoreRef<D>;
  const subject = lastKnown(viewOf(scope), handle);
  return ref.kind === 'each' && subject ? quietly(scope, (aside) => measured(ref.filter, subject, aside)) : undefined;
}

/** Longer than this, the words for an amount are harder to follow than the card's. */
const LONGEST_AMOUNT = 70;

function amountWords<D extends Dialect>(amount: Amount<D>, scope: Scope<D>): string[] {
  if (typeof amount === 'number') return [];
  const [words, value] = [naming(scope).amount(amount), amountOf(amount, scope)];
  const isPlain = words.length <= LONGEST_AMOUNT && !words.includes('(') && !/^that much|^[A-Z ]{2,}$/.test(words);
  return isPlain && !Number.isNaN(value) ? [`${words} is ${value}`] : [];
}

function found<D extends Dialect>(condition: Condition<D>, scope: Scope<D>): string | undefined {
  const core = condition as CoreCondition<D>;
  switch (core.kind) {
    case 'unless':
      return found(core.condition, scope);
    case 'and':
    case 'or': {
      const deciding = core.of.find((part) => holds(part, scope) === (core.kind === 'or'));
      return listOf((deciding ? [deciding] : core.of).flatMap((part) => found(part, scope) ?? [])) || undefined;
    }
    case 'compare':
      // Whether there is one at all takes no number.
      if (core.than === 1 && core.is === '>=') return undefined;
      if ((core.amount as CoreAmount<D>).kind === 'timesThisTurn') return undefined;
      return listOf([core.amount, core.than].flatMap((amount) => amountWords(amount, scope))) || undefined;
    case 'matches': {
      const [subject, another] = core.ref.kind === 'chosen' ? [] : knownOf(core.ref, scope);
      return subject && !another ? measured(core.filter, subject, scope) : undefined;
    }
    default:
      return undefined;
  }
}

export function howItStands<D extends Dialect>(condition: Condition<D>, scope: Scope<D>): string | undefined {
  return quietly(scope, (aside) => found(condition, aside));
}
