import type { Action } from './abilities';
import type { Dialect } from './dialect';
import type { Amount, Comparator, Condition, CoreFilter, Filter, Ref, Target } from './phrases';

export const SELF = { kind: 'self' } as const;
export const YOU = { kind: 'you' } as const;
export const OPPONENTS = { kind: 'opponents' } as const;
export const PLAYERS = { kind: 'players' } as const;
export const BEARER = { kind: 'bearer' } as const;
export const OTHER = { kind: 'not', filter: { kind: 'is', ref: SELF } } as const;
export const THIS_TURN = { kind: 'thisTurn' } as const;
export const FOREVER = { kind: 'forever' } as const;

/** The roles of the event that a trigger or replacement answers. */
export const SUBJECT = { kind: 'bound', name: 'subject' } as const;
export const AGENT = { kind: 'bound', name: 'agent' } as const;
export const ACTOR = { kind: 'bound', name: 'player' } as const;
export const THAT_MUCH = { kind: 'remembered', name: 'amount' } as const;
/** Within a pattern, the player of the event that is being tested. */
export const EVENT_PLAYER = { kind: 'bound', name: 'event player' } as const;
/** What the last instruction that makes objects made. */
export const MADE = { kind: 'bound', name: 'made' } as const;
/** The object that a continuous effect is changing. */
export const AFFECTED = { kind: 'bound', name: 'affected' } as const;
export const X = { kind: 'remembered', name: 'x' } as const;

/** Constructors that keep trees in one normal form, so that equal meanings compare equal. */
export interface Builders<D extends Dialect> {
  all(...filters: readonly Filter<D>[]): Filter<D>;
  any(...filters: readonly Filter<D>[]): Filter<D>;
  not(filter: Filter<D>): Filter<D>;
  each(...filters: readonly Filter<D>[]): Ref<D>;
  /** The n-th target of its ability, counting in the order of the text. */
  target(among: Ref<D>, n?: number, min?: Amount<D>, max?: Amount<D> | null): Target<D>;
  targeted(n?: number): Ref<D>;
  count(...filters: readonly Filter<D>[]): Amount<D>;
  compare(amount: Amount<D>, is: Comparator, than: Amount<D>): Condition<D>;
  exists(...filters: readonly Filter<D>[]): Condition<D>;
  sequence(...actions: readonly Action<D>[]): Action<D>;
  is(ref: Ref<D>): Filter<D>;
  controlledBy(players: Ref<D>): Filter<D>;
  ownedBy(players: Ref<D>): Filter<D>;
  bound(name: string): Ref<D>;
  controllerOf(of: Ref<D>): Ref<D>;
  ownerOf(of: Ref<D>): Ref<D>;
}

export function builders<D extends Dialect>(): Builders<D> {
  const all = (...filters: readonly Filter<D>[]): Filter<D> => joined('all', filters);
  const each = (...filters: readonly Filter<D>[]): Ref<D> => ({ kind: 'each', filter: all(...filters) });
  const count = (...filters: readonly Filter<D>[]): Amount<D> => ({ kind: 'count', of: each(...filters) });
  return {
    all,
    each,
    count,
    any: (...filters) => joined('any', filters),
    not: (filter): CoreFilter<D> => ({ kind: 'not', filter }),
    target: (among, n = 1, min = 1, max = min) => ({ kind: 'target', among, min, max, as: `target ${n}` }),
    targeted: (n = 1) => ({ kind: 'bound', name: `target ${n}` }),
    compare: (amount, is, than) => ({ kind: 'compare', amount, is, than }),
    exists: (...filters) => ({ kind: 'compare', amount: count(...filters), is: '>=', than: 1 }),
    sequence: (...actions) => joined('sequence', actions),
    is: (ref) => ({ kind: 'is', ref }),
    controlledBy: (players) => ({ kind: 'controlledBy', players }),
    ownedBy: (players) => ({ kind: 'ownedBy', players }),
    bound: (name) => ({ kind: 'bound', name }),
    controllerOf: (of) => ({ kind: 'controllerOf', of }),
    ownerOf: (of) => ({ kind: 'ownerOf', of }),
  };
}

/** Flattens a list into its like, and unwraps a list of one. */
function joined<N extends { readonly kind: string }, K extends string>(
  kind: K,
  parts: readonly N[],
): N | { readonly kind: K; readonly of: readonly N[] } {
  const of: N[] = [];
  for (const part of parts) of.push(...(part.kind === kind && 'of' in part ? (part.of as readonly N[]) : [part]));
  return of.length === 1 && of[0] ? of[0] : { kind, of };
}
