import { type Declared, declared } from '../../core/reader/grammar';
import type { Action, Condition, Filter, Ref } from '../language/dialect';

/** Each place where the grammar refers to itself. `text/parsing.ts` defines these, so that imports point one way. */

/** Within a noun: "creature that targets a creature". */
export const qualifiers: Declared<Filter[]> = declared();
/** Within a noun: "creature that was blocked by a Wall this turn". */
export const involvement: Declared<Filter> = declared();

/** Within an amount: "creatures equal to the counters on an artifact". */
export const anyOf: Declared<Ref> = declared();
/** Within a cost: "gains ward—Discard a card". */
export const playerVerb: Declared<Action> = declared();
/** Within a replacement: "the next time you would draw, instead …". */
export const instructions: Declared<Action> = declared();

/** Within a player: "each opponent who controls an artifact". It is said of the affected one. */
export const whoClause: Declared<Condition> = declared();
