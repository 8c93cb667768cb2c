import type { Dialect, Handle } from '../language/dialect';
import type { Chosen, Selection } from '../language/phrases';
import { amountOf, playersOf, resolve } from './evaluate';
import { optionFor } from './options';
import { ask, type Question } from './questions';
import { bind, type Scope } from './scope';

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

export function boundsOf<D extends Dialect>({ min, max }: Selection<D>, scope: Scope<D>): Bounds {
  return { min: amountOf(min, scope), max: max === null ? Number.POSITIVE_INFINITY : amountOf(max, scope) };
}

/** Has a player pick among objects or players, as many as they can where there are too few. */
export function askPick<D extends Dialect>(
  { game, source, via }: Scope<D>,
  candidates: readonly Handle[],
  question: Pick<Question, 'by' | 'text' | 'min' | 'max' | 'allows' | 'constraint' | 'rules'>,
): Handle[] {
  const min = Math.min(question.min ?? 1, candidates.length);
  const max = Math.min(question.max ?? question.min ?? 1, candidates.length);
  const options = candidates.map((handle) => optionFor(game, handle));
  const picked = ask(game, { ...question, kind: 'pick', source: via ?? source, options, min, max });
  return picked.flatMap((index) => candidates[index] ?? []);
}

/** Makes and binds a selection on resolution. `canTake` leaves out what the instruction could not act on. */
export function chooseAmong<D extends Dialect>(
  chosen: Chosen<D>,
  scope: Scope<D>,
  canTake: (candidate: Handle) => boolean = () => true,
): Handle[] {
  const { game } = scope;
  const by = chosen.by ? playersOf(chosen.by, scope)[0] : scope.controller;
  const candidates = by === undefined ? [] : resolve(chosen.among, scope).filter(canTake);
  const text = `What does ${by} choose for ${game.nameOf(scope.via ?? scope.source)}: ${game.rules.say.ref(chosen)}?`;
  const picked = askPick(scope, candidates, { by: by ?? scope.controller, text, ...boundsOf(chosen, scope) });
  scope.memory = bind(scope.memory, chosen.as, picked);
  return picked;
}
