import { type Dialect, dispatch } from '../language/dialect';
import type { Filter } from '../language/phrases';
import { canonical } from '../language/tree';
import { Interrupted } from './interruptions';
import type { Scope } from './scope';
import type { Subject } from './state';

/** Where only one thing about an unnamed card is read, a run can be tried with that true and with it false. */

/** This many cards are tried apart for one test. Any more go as the last of them does. */
const MOST_APART = 2;

export function supposing<D extends Dialect>(filter: Filter<D>, subject: Subject<D>, scope: Scope<D>): boolean {
  const { game, source } = scope;
  try {
    return dispatch(game.rules.filters, filter, subject, scope);
  } catch (error) {
    const by = error instanceof Interrupted ? error.interruption : undefined;
    if (by?.kind !== 'question' || by.question.kind !== 'fact' || !by.question.open) throw error;
    const test = `${source.id} ${canonical(filter)} `;
    const key = test + subject.object.id;
    const { values } = game.setting.facts;
    const earlier = [...values].filter(([one]) => one.startsWith(test));
    const supposed = values.get(key) ?? earlier[MOST_APART - 1]?.[1];
    if (supposed !== undefined) return supposed > 0;
    const words = `${game.nameOf(source)} looks at an unnamed card of ${subject.object.owner}'s.`;
    throw new Interrupted({ ...by, supposition: { key, words } });
  }
}
