import type { Change } from '../../language/changes';
import type { Ability } from '../../language/dialect';

/** What a continuous effect says of its subject: changes within the layers, and rules outside them. */
export interface Predicate {
  readonly changes: readonly Change[];
  readonly rules: readonly Ability[];
}

export const changing = (...changes: readonly Change[]): Predicate => ({ changes, rules: [] });

export const ruling = (...rules: readonly Ability[]): Predicate => ({ changes: [], rules });
