import type { Dialect, Handle } from '../language/dialect';
import type { Game } from './game';
import { BLANK_MEMORY, handleOf, isSame, type Memory, type Origin, playerHandle, type Subject } from './state';
import type { View } from './view';

/** What the words of one ability mean just now: who "you" is, what "it" is, and which board they see. */
export interface Scope<D extends Dialect> extends Origin {
  readonly game: Game<D>;
  /** Grows as the instructions are carried out. */
  memory: Memory;
  /** A fixed view. Without one, the scope sees the game as it changes. */
  readonly view?: View<D> | undefined;
  /** Keys of the replacements that led to these instructions, which cannot apply to them again. */
  readonly applied?: readonly string[];
  /** The instructions are carried out as a cost or by a rule, and are no effect. */
  readonly isCost?: boolean;
  /** The event being replaced. */
  readonly replacing?: D['event'];
  /** The timestamp of the lasting effect whose words these are. */
  readonly lasting?: number | undefined;
}

export function scopeOf<D extends Dialect>(game: Game<D>, origin: Origin, view?: View<D>): Scope<D> {
  const { source, controller, memory, via } = origin;
  return { game, source, controller, memory, via, view };
}

export function originOf<D extends Dialect>(game: Game<D>, { object, traits }: Subject<D>): Origin {
  const controller = traits.controller ?? object.owner ?? game.state.turn;
  return { source: handleOf(object), controller, memory: BLANK_MEMORY };
}

/** For what the rules or the judge do on a player's behalf, with no card behind it. */
export function playerScope<D extends Dialect>(game: Game<D>, player: string = game.state.turn): Scope<D> {
  return { game, source: playerHandle(player), controller: player, memory: BLANK_MEMORY };
}

export function viewOf<D extends Dialect>(scope: Scope<D>): View<D> {
  return scope.view ?? scope.game.view;
}

export function bind(memory: Memory, name: string, handles: readonly Handle[]): Memory {
  return { ...memory, bound: { ...memory.bound, [name]: handles.map(handleOf) } };
}

export function remember(memory: Memory, name: string, value: number): Memory {
  return { ...memory, numbers: { ...memory.numbers, [name]: value } };
}

/** Binds `subject`, `agent`, `player` and `amount`, for "it", "they", "that player" and "that much". */
export function bindEvent<D extends Dialect>(memory: Memory, ...events: readonly D['event'][]): Memory {
  const bound = {
    ...memory.bound,
    subject: distinct(events.map(({ subject }) => subject)),
    agent: distinct(events.flatMap(({ agent }) => agent ?? [])),
    player: distinct(events.flatMap(({ player }) => (player === undefined ? [] : playerHandle(player)))),
  };
  const total = events.reduce((sum, { amount = 0 }) => sum + amount, 0);
  return remember({ ...memory, bound }, 'amount', total);
}

function distinct(handles: readonly Handle[]): Handle[] {
  return handles.filter((handle, index) => handles.findIndex((other) => isSame(other, handle)) === index);
}
