import { LIMITS } from '../fields';
import type { Dialect } from '../language/dialect';
import { nameKey } from '../names';
import type { BaseScenario, PlacedObject } from '../scenario';
import { cardNamed } from './cards';
import { isList, type Total } from './facts';
import type { Game, Setting } from './game';
import { reject, within } from './interruptions';
import { objectOrPlayerNamed, playerNamed } from './objects';
import type { GameObject, Player, State } from './state';

/** The position before any object is placed. */
export function emptyState<D extends Dialect>(
  scenario: BaseScenario,
  { facts, totals }: Setting<D>,
  table: D['table'],
  own: (totalOf: (total: Total<D>) => number) => D['player'],
): State<D> {
  const given = scenario.players ?? ['A', 'B'];
  const seats = isList(given) ? given : Object.keys(given);
  const teams = teamsOf(scenario, seats);
  const players = seats.map((name): Player<D> => {
    const of = (total: Total<D>): number => facts.total(name, total) ?? totals[total].usual;
    return { name, team: teams.get(name), hand: of('hand'), deck: Array<null>(of('deck')).fill(null), ...own(of) };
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

function teamsOf({ teams = [] }: BaseScenario, seats: readonly string[]): Map<string, number> {
  const seatOf = (word: string): string =>
    seats.find((seat) => nameKey(seat) === nameKey(word)) ?? reject(`No player is called "${word}".`, 'teams');
  const members = teams.flatMap((team, index) => team.map((word) => [seatOf(word), index] as const));
  const found = new Map(members);
  if (teams.length > 0 && (teams.length < 2 || members.length !== seats.length || found.size !== seats.length))
    reject('There are at least two teams, and each player is on one.', 'teams');
  return found;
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
