import type { Dialect } from './dialect';

/** The parts of the effect language that only look at the game. */

export type Comparator = '<' | '<=' | '=' | '>=' | '>';

/** Some objects or players: what a noun phrase stands for. */
export type Ref<D extends Dialect> = CoreRef<D> | D['ref'];
export type CoreRef<D extends Dialect> =
  | { readonly kind: 'self' }
  | { readonly kind: 'you' }
  | { readonly kind: 'opponents' }
  | { readonly kind: 'players' }
  | { readonly kind: 'turnPlayer' }
  /** In an event's pattern this reads "a …". */
  | { readonly kind: 'each'; readonly filter: Filter<D>; readonly as?: string }
  | Target<D>
  | Chosen<D>
  /** What an earlier phrase, or the event, put under this name. */
  | { readonly kind: 'bound'; readonly name: string }
  | { readonly kind: 'controllerOf'; readonly of: Ref<D> }
  | { readonly kind: 'ownerOf'; readonly of: Ref<D> }
  /** What the source is attached to. */
  | { readonly kind: 'bearer' }
  | { readonly kind: 'both'; readonly of: readonly Ref<D>[] };

export interface Selection<D extends Dialect> {
  /** What may be selected: `each` with a filter, `players`, or `both`. */
  readonly among: Ref<D>;
  readonly min: Amount<D>;
  /** Null for "any number". */
  readonly max: Amount<D> | null;
  /** The name under which the selection is bound. */
  readonly as: string;
}

/** Selected as the spell or ability goes on the stack, by its controller unless `by` says otherwise. */
export interface Target<D extends Dialect> extends Selection<D> {
  readonly kind: 'target';
  readonly by?: Ref<D>;
}

/** Selected as the instruction is carried out, by its controller unless `by` says otherwise. */
export interface Chosen<D extends Dialect> extends Selection<D> {
  readonly kind: 'chosen';
  readonly by?: Ref<D>;
}

/** A test of one object. A search looks among the objects in play unless the filter names a zone. */
export type Filter<D extends Dialect> = CoreFilter<D> | D['filter'];
export type CoreFilter<D extends Dialect> =
  | { readonly kind: 'all'; readonly of: readonly Filter<D>[] }
  | { readonly kind: 'any'; readonly of: readonly Filter<D>[] }
  | { readonly kind: 'not'; readonly filter: Filter<D> }
  | { readonly kind: 'is'; readonly ref: Ref<D> }
  | { readonly kind: 'type'; readonly type: string }
  | { readonly kind: 'zone'; readonly zone: string }
  | { readonly kind: 'named'; readonly name: string }
  | { readonly kind: 'token' }
  | { readonly kind: 'controlledBy'; readonly players: Ref<D> }
  | { readonly kind: 'ownedBy'; readonly players: Ref<D> }
  | { readonly kind: 'attachedTo'; readonly ref: Ref<D> }
  | { readonly kind: 'stat'; readonly stat: D['stat']; readonly is: Comparator; readonly than: Amount<D> };

export type Amount<D extends Dialect> = number | CoreAmount<D> | D['amount'];
export type CoreAmount<D extends Dialect> =
  /** `x`, the event's `amount`, or another remembered number. */
  | { readonly kind: 'remembered'; readonly name: string }
  | { readonly kind: 'count'; readonly of: Ref<D> }
  /** Summed, where there are several objects. */
  | { readonly kind: 'statOf'; readonly stat: D['stat']; readonly of: Ref<D> }
  | { readonly kind: 'greatest'; readonly stat: D['stat']; readonly of: Ref<D> }
  | { readonly kind: 'sum'; readonly of: readonly Amount<D>[] }
  | { readonly kind: 'product'; readonly of: readonly Amount<D>[] }
  | { readonly kind: 'timesThisTurn'; readonly pattern: Pattern<D> };

export type Condition<D extends Dialect> = CoreCondition<D> | D['condition'];
export type CoreCondition<D extends Dialect> =
  | { readonly kind: 'and'; readonly of: readonly Condition<D>[] }
  | { readonly kind: 'or'; readonly of: readonly Condition<D>[] }
  | { readonly kind: 'unless'; readonly condition: Condition<D> }
  | { readonly kind: 'compare'; readonly amount: Amount<D>; readonly is: Comparator; readonly than: Amount<D> }
  /** There is such an object, and each of them passes the filter. */
  | { readonly kind: 'matches'; readonly ref: Ref<D>; readonly filter: Filter<D> }
  | { readonly kind: 'turnOf'; readonly players: Ref<D> }
  /** "If you do": the instruction before was carried out. */
  | { readonly kind: 'did' };

/** Describes events. A part that is left out matches anything. */
export interface Pattern<D extends Dialect> {
  readonly what: D['occurrence'];
  readonly subject?: Ref<D>;
  readonly agent?: Ref<D>;
  readonly player?: Ref<D>;
}
