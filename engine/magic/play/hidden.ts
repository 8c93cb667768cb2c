import type { Handle } from '../../core/language/dialect';
import { cardNamed } from '../../core/play/cards';
import { addObject } from '../../core/play/objects';
import { optionFor } from '../../core/play/options';
import { askValues, JUDGE } from '../../core/play/questions';
import { handleOf, playerHandle } from '../../core/play/state';
import { current } from '../../core/play/view';
import { UNKNOWN_CARD } from '../language/card';
import { Board } from '../layers/board';
import { isUnknown, printedTraits } from '../layers/traits';
import { FRESH, type Game, type GameObject, type Scope, type Subject } from './state';

/** Cards that the judge has not named. Each becomes an object when an effect first touches it. */

export function addUnknown(game: Game, owner: string, zone: string): GameObject {
  const id = `unnamed-${game.state.clock}`;
  return addObject(game, { id, card: UNKNOWN_CARD, origin: 'hidden', owner, zone, status: FRESH });
}

function cardAt(game: Game, player: string, place: number): Handle {
  const id = game.player(player).deck[place] ?? addUnknown(game, player, 'library').id;
  game.updatePlayer(player, { deck: game.player(player).deck.with(place, id) });
  return handleOf(game.object(id));
}

/** Any one of the unnamed cards in a library. */
export function unknownInLibrary(game: Game, player: string, count: number): Handle[] {
  const places = game
    .player(player)
    .deck.flatMap((id, place) => (id === null || isUnknown(game.object(id)) ? [place] : []));
  return places.slice(Math.max(0, places.length - count)).map((place) => cardAt(game, player, place));
}

/** The top cards of a library. Where a named card has been shuffled in, the judge says whether it turns up. */
export function topCards(game: Game, player: string, count: number): Handle[] {
  const { arriving = [] } = game.state.table.underWay;
  const places = game.player(player).deck.flatMap((id, place) => (id !== null && arriving.includes(id) ? [] : [place]));
  return places.slice(0, Math.max(0, count)).map((place) => {
    settlePlace(game, player, place);
    return cardAt(game, player, place);
  });
}

export function bottomCards(game: Game, player: string, count: number): Handle[] {
  const places = [...game.player(player).deck.keys()];
  return places.slice(Math.max(0, places.length - count)).map((place) => {
    settlePlace(game, player, place);
    return cardAt(game, player, place);
  });
}

function settlePlace(game: Game, player: string, place: number): void {
  const { deck } = game.player(player);
  const isLoose = (id: string | null): boolean => id === null || game.object(id).status.shuffled === true;
  const loose = deck.flatMap((id, index) => (id !== null && index >= place && isLoose(id) ? [id] : []));
  if (loose.length === 0 || !isLoose(deck[place] ?? null)) return;
  const blank = deck.indexOf(null, place);
  const options = [
    ...loose.map((id) => optionFor(game, game.object(id))),
    ...(blank < 0 ? [] : [{ value: 'another', label: 'Another card' }]),
  ];
  const text = `${player}'s library has been shuffled. Which card is ${place === 0 ? 'on top' : 'next'}?`;
  const [id = ''] = askValues(game, { kind: 'fact', by: JUDGE, source: playerHandle(player), text, options });
  const from = loose.includes(id) ? deck.indexOf(id) : blank;
  game.updatePlayer(player, { deck: deck.with(from, deck[place] ?? null).with(place, deck[from] ?? null) });
  if (loose.includes(id)) game.updateStatus(id, { shuffled: false });
  else cardAt(game, player, place);
}

export function shuffle(game: Game, player: string): void {
  const objects = new Map(game.state.objects);
  const deck = game.player(player).deck.map((id) => {
    const object = id === null ? undefined : game.object(id);
    if (object)
      objects.set(
        object.id,
        isUnknown(object) ? { ...object, zone: 'gone' } : { ...object, status: { ...object.status, shuffled: true } },
      );
    return object && !isUnknown(object) ? id : null;
  });
  game.update({ objects });
  game.updatePlayer(player, { deck });
}

/** Asks the judge which card this is. */
export function identify(game: Game, id: string): void {
  const object = game.object(id);
  if (!isUnknown(object)) return;
  const text = `It matters which card ${object.owner} has ${object.zone === 'exile' ? 'in exile' : `in their ${object.zone}`}. What is its name?`;
  const { catalogue } = game.setting;
  const allows = ([name = '']: readonly string[]): boolean => catalogue.find(name) !== undefined;
  const [name = ''] = askValues(game, {
    kind: 'fact',
    by: JUDGE,
    source: playerHandle(object.owner ?? ''),
    text,
    options: [],
    open: true,
    allows,
    constraint: 'It must be a card in the library of cards, or one typed into the scenario.',
  });
  game.updateObject(id, { card: cardNamed(game, name, 'choose'), origin: 'unnamed' });
}

/** The subject with its characteristics known, if it is an unnamed card and the judge can be asked just now. */
export function revealed(subject: Subject, scope: Scope): Subject {
  if (!isUnknown(subject.object) || subject.object.status.faceDown) return subject;
  const { game, view } = scope;
  if (view instanceof Board && view.isInProgress) {
    if (game.state.objects.get(scope.source.id)?.zone === 'battlefield') view.blindSpots.add(subject.object.id);
    return subject;
  }
  identify(game, subject.object.id);
  const object = { ...subject.object, card: game.object(subject.object.id).card };
  return current(game.view, object) ?? { object, traits: printedTraits(object) };
}
