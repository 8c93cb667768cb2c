import { builtInNames, cardFacts, cardNames } from '../scenario/cards';
import type { GameName, Shelves } from '../scenario/types';
import { NameIndex } from './name-index';
import type { CardPool } from './nouns';

const pools = new WeakMap<Shelves, Partial<Record<GameName, CardPool>>>();

/** A game's built-in and imported cards. Indexing them is slow, so it is done once for each set of shelves. */
export function cardPool(game: GameName, shelves: Shelves): CardPool {
  const known = pools.get(shelves) ?? {};
  pools.set(shelves, known);
  known[game] ??= indexed(game, shelves);
  return known[game];
}

function indexed(game: GameName, shelves: Shelves): CardPool {
  const builtIn = new Set(builtInNames(game));
  const types = new Map<string, readonly string[]>();
  return {
    names: new NameIndex(
      cardNames(game, shelves).map((name) => [name, name]),
      (name) => builtIn.has(name),
    ),
    typesOf(name) {
      const found = types.get(name) ?? cardFacts(game, name, shelves)?.types ?? [];
      types.set(name, found);
      return found;
    },
  };
}
