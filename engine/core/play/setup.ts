import { LIMITS } from '../fields';
import type { Dialect } from '../language/dialect';
import type { BaseScenario, PlacedObject } from '../scenario';
import { cardNamed } from './cards';
import { type Facts, isList, type Total } from './facts';
import type { Game } from './game';
import { reject, within } from './interruptions';
import { objectOrPlayerNamed, playerNamed } from './objects';
import type { GameObject, Player, State } from './state';
import { TOTALS } from './unstated';

/** The position before any object is placed. */
export function emptyState<D extends Dialect>(scenario: BaseScenario, facts: Facts, table: D['table']): State<D> {
  const given = scenario.players ?? ['A', 'B'];
  const seats = isList(given) ? given : Object.keys(given);
  const players = seats.map((name): Player => {
    const of = (total: Total): number => facts.total(name, total) ?? TOTALS[total].usual;
    const deck = Array<null>(of('deck')).fill(null);
    return { name, life: of('life'), points: of('points'), xp: of('xp'), runes: of('runes'), hand: of('hand'), deck };
  });
  const [first] = players;
  if (!first || players.length > LIMITS.players) reject(`A game has 1 to ${LIMITS.players} players.`, 'players');
  if (new Set(seats).size < seats.length) reject('Two players have the same name.', 'players');
  return {
    objects: new Map(),
    past: new Map(),
    players,
    turn: first.name,
    turnNumber: scenario.turnNumber ?? 5,
    stack: [],
    triggers: [],
    lasting: [],
    history: [],
    used: {},
    clock: 0,
    priority: null,
    passes: 0,
    winner: null,
    table,
  };
}

export type PlacedFields<D extends Dialect> = Pick<
  GameObject<D>,
  'id' | 'card' | 'origin' | 'owner' | 'controller' | 'damage' | 'token' | 'enteredThisTurn'
>;

/** The fields that both games give an object, with their defaults and names checked. */
export function placedFieldsOf<D extends Dialect>(game: Game<D>, placed: PlacedObject): PlacedFields<D> {
  const controller = playerNamed(game, placed.controller ?? game.state.players[0]?.name, 'controller');
  const { id, damage = 0, token = false, enteredThisTurn = false } = placed;
  const owner = playerNamed(game, placed.owner ?? controller, 'owner');
  const card = cardNamed(game, placed.card, 'card');
  return { id, card, origin: 'placed', owner, controller, damage, token, enteredThisTurn };
}

/** Places the board, oldest first, with `place`. Then makes the attachments and stacks the named cards on each deck. */
export function placeBoard<D extends Dialect, Placed extends PlacedObject>(
  game: Game<D>,
  board: readonly Placed[],
  place: (placed: Placed) => void,
): void {
  for (const [index, placed] of board.entries()) within(['board', index], () => place(placed));
  for (const [index, { id, attachedTo }] of board.entries()) {
    if (!attachedTo) continue;
    const bearer = within(['board', index], () => objectOrPlayerNamed(game, attachedTo, 'attachedTo'));
    if (bearer.id === id) reject('An object cannot be attached to itself.', 'board', index, 'attachedTo');
    game.updateObject(id, { attachedTo: bearer.id });
  }
  for (const { name, deck } of game.state.players) {
    const named = [...game.state.objects.values()].filter(
      ({ zone, owner }) => zone === game.rules.deck && owner === name,
    );
    game.updatePlayer(name, { deck: [...named.map(({ id }) => id), ...deck] });
  }
}
