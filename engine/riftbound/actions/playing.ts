import { YOU } from '../../core/language/builders';
import { amountOf, playersOf } from '../../core/play/evaluate';
import { addObject } from '../../core/play/objects';
import { bind } from '../../core/play/scope';
import { handleOf, playerHandle } from '../../core/play/state';
import { RULES } from '../citations';
import { tokenCard } from '../keywords/tokens';
import type { Action, Card, Kind } from '../language/dialect';
import { itemOf, putCardOnChain, removeItem, updateItem } from '../play/chain';
import { inPlayingOrder } from '../play/choosing';
import { type GameEvent, happen } from '../play/events';
import { isUnit } from '../play/locations';
import { termsOf } from '../play/price';
import { canAfford } from '../play/rune-pool';
import { BLANK_STATUS, type Game, type GameObject, type Scope } from '../play/state';
import { identify } from '../play/unnamed';
import { actedOn, impossible } from './verbs';

/** A card that an effect plays waits on the chain, and is finalized once that effect is over (354.3). */

export function performPlay(play: Kind<Action, 'play'>, scope: Scope): boolean {
  const { game } = scope;
  const cards = actedOn(play.cards, scope).filter(({ object }) => !['board', 'stack'].includes(object.zone));
  const [by] = play.by ? playersOf(play.by, scope) : [scope.controller];
  if (!by || cards.length === 0) return play.cards.kind !== 'chosen' && impossible(play, scope);
  const ordered = inPlayingOrder(
    cards.map(({ object }) => object),
    scope,
  ).flatMap(({ id }) => cards.filter(({ object }) => object.id === id));
  const made = ordered.map((card) => {
    const known = identify(scope, card);
    const manner = play.onlyUnits && !isUnit(known) ? { ...play, to: undefined, mayGoTo: undefined } : play;
    return putCardOnChain(game, known.object, by, { terms: termsOf(manner, scope), to: scope.memory.words.to });
  });
  scope.memory = { ...bind(scope.memory, 'made', made), followed: [...scope.memory.followed, ...made] };
  return true;
}

export function performPlayAgain(play: Kind<Action, 'playAgain'>, scope: Scope): boolean {
  const { game, source } = scope;
  const [by] = playersOf(play.by, scope);
  const item = itemOf(game.state, source);
  const terms = termsOf(play, scope);
  if (!by || !item || (terms.for && !canAfford(terms.for, { ...scope, controller: by })))
    return impossible(play, scope);
  const card = game.object(source.id);
  removeItem(game, item);
  const made = putCardOnChain(game, card, by, { terms });
  // If it cannot be finalized, it goes where it would have gone on resolving.
  const was = { ...card, zone: 'trash', controller: card.owner, status: BLANK_STATUS };
  updateItem(game, itemOf(game.state, made)?.id ?? 0, {}, { was });
  scope.memory = bind(scope.memory, 'made', [made]);
  return true;
}

export function performPlayToken(play: Kind<Action, 'playToken'>, scope: Scope): boolean {
  const terms = { ...termsOf(play, scope), enters: play.token.enters };
  const card = tokenCard(play.token);
  const players = playersOf(play.by ?? YOU, scope);
  if (terms.to?.length === 0) return impossible(play, scope);
  const events = players.flatMap((player) =>
    Array.from(
      { length: amountOf(play.count, scope) || 0 },
      (): GameEvent => ({
        kind: 'makeToken',
        subject: playerHandle(player),
        player,
        card,
        terms,
        owner: scope.controller,
        to: scope.memory.words.to,
      }),
    ),
  );
  const made = happen(scope, events).map(({ subject }) => subject);
  scope.memory = bind(scope.memory, 'made', made);
  return made.length > 0;
}

export function addBattlefield(game: Game, card: Card, fields: Partial<GameObject>): GameObject {
  const { id } = addObject(game, { card, origin: 'made', owner: null, zone: 'board', status: BLANK_STATUS, ...fields });
  game.updateStatus(id, { at: id });
  return game.object(id);
}

export function performAddBattlefield({ token }: Kind<Action, 'addBattlefield'>, scope: Scope): boolean {
  const { game, source } = scope;
  const made = addBattlefield(game, tokenCard({ name: token }), {
    token: true,
    owner: scope.controller,
    controller: null,
  });
  scope.memory = bind(scope.memory, 'made', [made]);
  game.log({
    kind: 'entered',
    source,
    objects: [made],
    text: `The ${token} battlefield is added.`,
    rules: [RULES.create],
  });
  return true;
}

/** The token is the same object as the battlefield whose place it takes (439.1.a). */
export function performReplaceBattlefield(action: Kind<Action, 'replaceBattlefield'>, scope: Scope): boolean {
  const { game, source } = scope;
  const object = actedOn(action.battlefield, scope)[0]?.object;
  const card = action.token ? tokenCard({ name: action.token }) : object?.status.replaced;
  if (!object || !card) return impossible(action, scope);
  const text = `${game.nameOf(object)} is replaced with ${card.name}.`;
  const replaced = action.token ? (object.status.replaced ?? object.card) : null;
  game.updateObject(object.id, {
    card,
    token: replaced !== null,
    timestamp: game.tick(),
    status: { ...object.status, replaced },
  });
  game.log({ kind: 'effect', source, objects: [handleOf(object)], text, rules: [RULES.replace] });
  return true;
}
