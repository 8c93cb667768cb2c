import type { Dialect } from '../language/dialect';
import type { Total } from './facts';
import type { Game } from './game';
import { teamOf } from './state';
import { noteTotal } from './unstated';

/** What a `who` question can ask about: each gives the players of whom it is true. */
export type Deeds<D extends Dialect> = Readonly<Record<string, (game: Game<D>) => readonly string[]>>;

/** The players whom the log's entries of this kind are about. */
export function playersLogged<D extends Dialect>({ transcript, state }: Game<D>, kind: string): string[] {
  const named = transcript.log.flatMap((entry) => (entry.kind === kind ? entry.objects : []));
  return named.filter((id) => state.players.some(({ name }) => name === id));
}

/** `total` is the one that ends a game. Once it has changed, the answer depends on what it was. */
export function commonDeeds<D extends Dialect>(total: Total<D>): Deeds<D> {
  const winnerIn = (game: Game<D>): string | null => {
    for (const player of playersLogged(game, total)) noteTotal(game, player, total);
    return game.state.winner;
  };
  return {
    draws: (game) => playersLogged(game, 'drew'),
    priority: ({ state }) => (state.priority ? [state.priority] : []),
    wins(game) {
      const winner = winnerIn(game);
      return winner ? teamOf(game.state, winner) : [];
    },
    loses(game) {
      const winner = winnerIn(game);
      const winners = winner ? teamOf(game.state, winner) : undefined;
      return game.state.players.flatMap(({ name, out }) => (out || winners?.includes(name) === false ? name : []));
    },
  };
}
