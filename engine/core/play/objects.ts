import type { Dialect, Handle } from '../language/dialect';
import { didYouMean, freshId, nameKey } from '../names';
import type { Game } from './game';
import { reject } from './interruptions';
import { type GameObject, handleKey, handleOf, playerHandle } from './state';
import { current, subjectOf, type View } from './view';

type Essentials<D extends Dialect> = Pick<GameObject<D>, 'card' | 'origin' | 'owner' | 'zone' | 'status'>;

/** Brings an object into being, with no event. Without an id it is named after its card. */
export function addObject<D extends Dialect>(
  game: Game<D>,
  fields: Essentials<D> & Partial<GameObject<D>>,
): GameObject<D> {
  const isUsed = (id: string): boolean => game.state.objects.has(id) || game.state.players.some((p) => p.name === id);
  if (fields.id !== undefined && isUsed(fields.id)) reject(`"${fields.id}" already names an object or a player.`);
  const id = fields.id ?? freshId(fields.card.name, (one) => isUsed(one) || game.setting.reservedIds.has(one));
  const defaults = { incarnation: 1, damage: 0, attachedTo: null, token: false, enteredThisTurn: false };
  const object = { ...defaults, controller: fields.owner, timestamp: game.tick(), ...fields, id };
  game.put(object);
  return object;
}

/**
 * Puts a card in another zone as a new object, with no event, and keeps what it was in `before` as
 * last known information. In a deck it goes on top, unless `depth` says how many cards lie above it.
 */
export function changeZone<D extends Dialect>(
  game: Game<D>,
  id: string,
  fields: Pick<GameObject<D>, 'zone' | 'status'> & Partial<GameObject<D>>,
  before: View<D> = game.view,
  depth = 0,
): GameObject<D> {
  const old = game.object(id);
  const known = current(before, old) ?? subjectOf(game.view, old);
  const fresh = {
    controller: old.owner,
    damage: 0,
    attachedTo: null,
    enteredThisTurn: fields.zone === game.rules.inPlay,
  };
  const object = { ...old, ...fresh, incarnation: old.incarnation + 1, timestamp: game.tick(), ...fields };
  game.update({ past: new Map(game.state.past).set(handleKey(old), known) });
  game.put(object);
  if (old.owner !== null && (old.zone === game.rules.deck || object.zone === game.rules.deck)) {
    const deck = game.player(old.owner).deck.filter((card) => card !== id);
    game.updatePlayer(old.owner, { deck: object.zone === game.rules.deck ? deck.toSpliced(depth, 0, id) : deck });
  }
  return object;
}

/** The object that a step names: by its id in any letter case, or by its card where only one fits. */
export function findObject<D extends Dialect>(game: Game<D>, word: string): GameObject<D> | undefined {
  const objects = [...game.state.objects.values()];
  const only = (found: GameObject<D>[]): GameObject<D> | undefined => (found.length === 1 ? found[0] : undefined);
  return (
    game.state.objects.get(word) ??
    only(objects.filter(({ id }) => nameKey(id) === nameKey(word))) ??
    only(objects.filter(({ card }) => nameKey(card.name) === nameKey(word)))
  );
}

/** `field` is the part of the step to blame if there is no such object. */
export function objectNamed<D extends Dialect>(game: Game<D>, word: string, field: string): GameObject<D> {
  const hint = (): string => didYouMean(word, game.state.objects.keys());
  return findObject(game, word) ?? reject(`No object has the id "${word}".${hint()}`, field);
}

/** Without a word, the player whose turn it is. */
export function playerNamed<D extends Dialect>(game: Game<D>, word: string | undefined, field: string): string {
  if (word === undefined) return game.state.turn;
  const names = game.state.players.map((player) => player.name);
  const name = names.find((one) => one === word) ?? names.find((one) => nameKey(one) === nameKey(word));
  return name ?? reject(`No player is called "${word}"; the players are ${names.join(', ')}.`, field);
}

export function objectOrPlayerNamed<D extends Dialect>(game: Game<D>, word: string, field: string): Handle {
  const isPlayer = !game.state.objects.has(word) && game.state.players.some((p) => nameKey(p.name) === nameKey(word));
  return isPlayer ? playerHandle(playerNamed(game, word, field)) : handleOf(objectNamed(game, word, field));
}
