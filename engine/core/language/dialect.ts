import type { BaseObjectState } from '../result';

/** Every construct of the effect language is plain data, told apart by its `kind`. */
export interface Node {
  readonly kind: string;
}

/** What a game adds to the effect language and to the state. `never` adds nothing to a union. */
export interface Dialect {
  readonly ref: Node;
  readonly filter: Node;
  readonly amount: Node;
  readonly condition: Node;
  readonly action: Node;
  readonly duration: Node;
  /** What a replacement makes of an event. */
  readonly revision: Node;
  /** An effect on the rules: a permission, a requirement, a cost. */
  readonly rule: Node;
  /** What a continuous effect does to an object, within one layer. */
  readonly change: Node;
  /** What a trigger, replacement or restriction watches for: dying, entering, drawing. */
  readonly occurrence: Node;
  readonly cost: Node;
  readonly keyword: Node;
  /** A number that an object has: Might, power. */
  readonly stat: string;
  /** Whatever else the game says of an ability, such as its timing. */
  readonly terms: object;

  readonly event: BaseEvent;
  readonly printed: { readonly name: string };
  readonly card: { readonly name: string };
  /** An object's values as the layers leave them. */
  readonly traits: BaseTraits;
  /** An object's state outside the layers: exhausted, counters. */
  readonly status: object;
  /** The game's own state beside the objects and players: a combat, a showdown. */
  readonly table: object;
  /** What a player has beside their cards. */
  readonly player: object;
  /** The numbers among those that a scenario may leave out. */
  readonly total: string;
  /** What the game remembers of an item on the stack. */
  readonly item: object;
  readonly step: object;
  readonly report: BaseObjectState;
  readonly playerReport: object;
}

export interface BaseTraits {
  readonly name: string;
  readonly controller: string | null;
  readonly types: readonly string[];
}

/**
 * Points at a player, or at an object for as long as it stays in its zone. An id follows its card,
 * but a card that changes zones is a new object, and so has a new incarnation.
 */
export interface Handle {
  readonly id: string;
  readonly incarnation: number;
}

export interface BaseEvent extends Node {
  /** The object or player that is acted on. */
  readonly subject: Handle;
  /** The object that acts: a source of damage, or of the effect. */
  readonly agent?: Handle;
  /** The spell or ability whose effect it is, as an object on the stack. */
  readonly item?: Handle;
  /** The player who acts. */
  readonly player?: string;
  readonly amount?: number;
}

/** One function for each kind of node, so that a new construct cannot go unhandled. */
export type Handlers<N extends Node, Args extends unknown[], Out> = {
  readonly [K in N['kind']]: (node: N & { readonly kind: K }, ...args: Args) => Out;
};

export function dispatch<N extends Node, Args extends unknown[], Out>(
  handlers: Handlers<N, Args, Out>,
  node: N,
  ...args: Args
): Out {
  return handlers[node.kind as N['kind']](node, ...args);
}
