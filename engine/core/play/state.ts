import type { Ability, Action, Duration, TriggeredAbility } from '../language/abilities';
import type { Dialect, Handle } from '../language/dialect';

/** A position in a game. It is never mutated, so that undoing, branching and looking back are free. */
export interface State<D extends Dialect> {
  readonly objects: ReadonlyMap<string, GameObject<D>>;
  /** Last known information, by `handleKey`. */
  readonly past: ReadonlyMap<string, Subject<D>>;
  /** In turn order. */
  readonly players: readonly Player<D>[];
  readonly turn: string;
  readonly turnNumber: number;
  /** The top item is last. */
  readonly stack: readonly Item<D>[];
  /** Abilities that have triggered and are not on the stack yet. */
  readonly triggers: readonly Trigger<D>[];
  readonly lasting: readonly Lasting<D>[];
  /** What has happened this turn. */
  readonly history: readonly PastEvent<D>[];
  /** How often each ability has been used this turn, by its key. */
  readonly used: Readonly<Record<string, number>>;
  /** The latest timestamp given out. */
  readonly clock: number;
  readonly priority: string | null;
  /** How many players have passed in a row. */
  readonly passes: number;
  readonly winner: string | null;
  readonly table: D['table'];
}

/** `parties` are the objects that took part, as they were then. */
export type PastEvent<D extends Dialect> = D['event'] & { readonly parties?: readonly Subject<D>[] };

export interface GameObject<D extends Dialect> extends Handle {
  readonly card: D['card'];
  /**
   * The scenario gave it its id, an effect made it, or a step brought it in by name alone. A hidden
   * one is a stand-in that no result shows: an unknown card, or an ability that is being targeted.
   */
  readonly origin: 'placed' | 'made' | 'unnamed' | 'hidden';
  readonly owner: string | null;
  /** Before any control-changing effect. */
  readonly controller: string | null;
  /** One of the game's zones, `stack` or `gone`. */
  readonly zone: string;
  readonly timestamp: number;
  readonly damage: number;
  readonly attachedTo: string | null;
  readonly token: boolean;
  readonly enteredThisTurn: boolean;
  readonly status: D['status'];
}

/** An object together with what the layers make of it. */
export interface Subject<D extends Dialect> {
  readonly object: GameObject<D>;
  readonly traits: D['traits'];
}

export type Player<D extends Dialect> = Seat & D['player'];

/** What a player is in any game. */
export interface Seat {
  readonly name: string;
  /** Teammates have the same number. */
  readonly team?: number;
  /** Unnamed cards only; named ones are objects in that zone. */
  readonly hand: number;
  /** Top first: an id, or null for an unnamed card. */
  readonly deck: readonly (string | null)[];
  /** Has lost, in a game that goes on. */
  readonly out?: boolean;
}

/** What an effect has chosen, made and counted so far. */
export interface Memory {
  readonly bound: Readonly<Record<string, readonly Handle[]>>;
  readonly numbers: Readonly<Record<string, number>>;
  readonly words: Readonly<Record<string, string>>;
  /** Chosen modes, counting from 0. */
  readonly modes: readonly number[];
  /** Objects that the effect can still find though they changed zones, since it saw them go. */
  readonly followed: readonly Handle[];
}

export const BLANK_MEMORY: Memory = { bound: {}, numbers: {}, words: {}, modes: [], followed: [] };

/** Whose effect something is. */
export interface Origin {
  readonly source: Handle;
  readonly controller: string;
  readonly memory: Memory;
  /** The object that names the ability, where that is not its source: the Equipment that gives it. */
  readonly via?: Handle;
}

export interface Item<D extends Dialect> extends Origin {
  /** The timestamp at which it was put on the stack. */
  readonly id: number;
  /** A `card` is its own source, and lies in the `stack` zone. */
  readonly kind: 'card' | 'activated' | 'triggered';
  readonly effect: Action<D>;
  readonly details: D['item'];
}

export interface Trigger<D extends Dialect> extends Origin {
  readonly ability: TriggeredAbility<D>;
  readonly event: D['event'];
}

/** An ability that a resolved effect left behind, with no object to hold it. */
export interface Lasting<D extends Dialect> extends Origin {
  /** Also its identity. */
  readonly timestamp: number;
  readonly ability: Ability<D>;
  readonly duration: Duration<D>;
  /** How many more times it can apply or trigger. */
  readonly uses?: number;
}

export function handleOf({ id, incarnation }: Handle): Handle {
  return { id, incarnation };
}

/** Players never change zones, and no object has incarnation 0. */
export function playerHandle(name: string): Handle {
  return { id: name, incarnation: 0 };
}

export function isPlayer(handle: Handle): boolean {
  return handle.incarnation === 0;
}

export function isSame(a: Handle, b: Handle): boolean {
  return a.id === b.id && a.incarnation === b.incarnation;
}

export function handleKey(handle: Handle): string {
  return `${handle.id}#${handle.incarnation}`;
}

/** The players still in the game, starting with `first`: by default the player whose turn it is. */
export function turnOrder<D extends Dialect>(state: State<D>, first: string = state.turn): string[] {
  const start = state.players.findIndex(({ name }) => name === first);
  return [...state.players.slice(start), ...state.players.slice(0, start)].flatMap(({ name, out }) =>
    out ? [] : name,
  );
}

export function playerAfter<D extends Dialect>(state: State<D>, name: string): string {
  return turnOrder(state, name).find((other) => other !== name) ?? name;
}

/** The player and their teammates, in turn order, whether or not they are still in the game. */
export function teamOf<D extends Dialect>({ players }: State<D>, name: string): string[] {
  const team = players.find((one) => one.name === name)?.team;
  return team === undefined ? [name] : players.flatMap((one) => (one.team === team ? one.name : []));
}

export function opponentsOf<D extends Dialect>(state: State<D>, name: string): string[] {
  const team = teamOf(state, name);
  return turnOrder(state).filter((other) => !team.includes(other));
}
