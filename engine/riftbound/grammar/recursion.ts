import { type Declared, declared } from '../../core/reader/grammar';
import type { Cost } from '../language/actions';
import type { Ability, AbilityOf, Amount, Duration, Filter, Ref } from '../language/dialect';

export interface Replacing {
  readonly ability: AbilityOf<'replacement'>;
  /** For one that an instruction leaves behind. */
  readonly lasts?: Duration;
  readonly uses?: number;
}

/** Each place where the grammar refers to itself. `card.ts` defines these, so that imports point one way. */

/** Within a noun: "a unit with less Might than me". */
export const amount: Declared<Amount> = declared();
/** Within a noun: "a unit at a battlefield". */
export const locative: Declared<Filter> = declared();
/** Within a noun: "a spell that chooses a unit". */
export const anyOf: Declared<Ref> = declared();
/** Within a keyword that an instruction gives. */
export const costList: Declared<Cost[]> = declared();
/** Within an instruction that gives an ability. */
export const quoted: Declared<Ability> = declared();
/** Within an instruction: "the next time it would die, …". */
export const replacement: Declared<Replacing> = declared();
