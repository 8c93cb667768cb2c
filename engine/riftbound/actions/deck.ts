import type { Handle } from '../../core/language/dialect';
import { activeAbilities, activeRules } from '../../core/play/active';
import { amountOf, playersOf, resolve } from '../../core/play/evaluate';
import { occur } from '../../core/play/events';
import { Interrupted } from '../../core/play/interruptions';
import { optionFor } from '../../core/play/options';
import { ask, askMay } from '../../core/play/questions';
import { bind } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { playerHandle, turnOrder } from '../../core/play/state';
import { current, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import type { Act } from '../language/actions';
import type { Action, Kind, Ref } from '../language/dialect';
import { type GameEvent, happen, proclaim } from '../play/events';
import type { Game, GameObject, Scope } from '../play/state';
import { isUnnamed, matchesOrAsk, topOfDeck } from '../play/unnamed';
import { leaderAtVictory } from '../play/victory';
import { eventFor, zoneEvent } from '../play/zones';
import { actedOn, impossible } from './verbs';

const MAX_BURN_OUTS = 200;

/** Burns out until the deck has a card or the game is over (432). Says whether play goes on. */
function refill(scope: Scope, player: string): boolean {
  const { game } = scope;
  for (let times = 0; game.player(player).deck.length === 0 && !game.state.winner; times++) {
    const opponents = turnOrder(game.state).filter((name) => name !== player);
    if (times > MAX_BURN_OUTS || opponents.length === 0) {
      throw new Interrupted({ kind: 'endless', reason: `${player} burns out again and again, and nobody wins.` });
    }
    const rules = times === 0 ? [RULES.burnOut] : [RULES.repeatedBurnOut];
    game.log({ kind: 'burnedOut', text: `${player} has no card in their deck, and burns out.`, rules });
    const trash = subjectsIn(game.view, 'trash').filter(({ object }) => object.owner === player);
    happen(
      scope,
      trash.map(({ object }) => ({ ...zoneEvent(object, 'recycle'), player })),
    );
    const text = `Which opponent does ${player} give a point?`;
    const [subject] = askPick(scope, opponents.map(playerHandle), { by: player, text, rules });
    const point: GameEvent[] = subject ? [{ kind: 'gainPoint', subject, amount: 1 }] : [];
    // 432.3.b, c: after the first, nothing can stop the point, and it wins at once.
    if (times === 0) happen(scope, point);
    else {
      occur(scope, point);
      game.update({ winner: leaderAtVictory(game) ?? null });
    }
  }
  return !game.state.winner;
}

export function drawCards(scope: Scope, player: string, count: number): boolean {
  let drawn = 0;
  for (let n = 0; n < count && refill(scope, player); n++) {
    if (scope.game.player(player).deck[0] !== null) topOfDeck(scope, player, 1);
    drawn += happen(scope, [{ kind: 'draw', subject: playerHandle(player), player, amount: 1 }]).length;
  }
  if (drawn > 0) proclaim(scope, [{ kind: 'drawCards', subject: playerHandle(player), player, amount: drawn }]);
  return drawn === count;
}

/** Takes cards off a deck, burning out where it runs short (432.1.b). Binds them as `SEEN`. */
function takeOffTheTop(scope: Scope, player: string, count: number, take: (card: GameObject) => GameEvent): boolean {
  const taken: Handle[] = [];
  for (let left = count; left > 0 && refill(scope, player); ) {
    const events = topOfDeck(scope, player, left).map(({ id }) => take(scope.game.object(id)));
    taken.push(...happen(scope, events).map(({ subject }) => subject));
    left -= events.length;
  }
  scope.memory = bind(scope.memory, 'seen', taken);
  return taken.length > 0;
}

export function burnCards(scope: Scope, player: string, count: number): boolean {
  return takeOffTheTop(scope, player, count, (card) => ({ ...zoneEvent(card, 'burn'), player }));
}

export function performOnTopCards(act: Act, { of, count }: Kind<Ref, 'topCards'>, scope: Scope): boolean {
  return playersOf(of, scope)
    .map((player) => takeOffTheTop(scope, player, amountOf(count, scope), (card) => eventFor(act, card, scope)))
    .includes(true);
}

function stillThere(game: Game, cards: readonly Handle[]): Handle[] {
  return cards.filter((card) => current(game.view, card));
}

/** Looking and revealing are events, which a card can answer from the deck (370.1.c.1). */
function see(scope: Scope, cards: readonly Handle[], reveal: boolean): void {
  const { game, controller, source } = scope;
  const names = cards.map((card) => game.nameOf(card)).join(', ') || 'no cards';
  const text = reveal ? `${game.nameOf(source)} reveals ${names}.` : `${controller} looks at ${names}.`;
  game.log({ kind: reveal ? 'revealed' : 'looked', source, text, rules: reveal ? [RULES.reveal] : [] });
  happen(
    scope,
    cards.map((subject) => ({ kind: reveal ? 'reveal' : 'look', subject })),
  );
}

export function predict(scope: Scope, player: string, count: number): boolean {
  const { game, source } = scope;
  const text = `${player} predicts${count === 1 ? '' : ` ${count}`}.`;
  game.log({ kind: 'predicted', source, text, rules: [RULES.predict] });
  const hasNamed = game
    .player(player)
    .deck.slice(0, count)
    .some((id) => id !== null && !isUnnamed(game.object(id)));
  if (!hasNamed && !recyclingMatters(game)) return true;
  const top = topOfDeck(scope, player, count);
  see(scope, top, false);
  const cards = stillThere(game, top);
  const [only] = cards;
  const question = {
    by: player,
    text: `Which of the predicted cards does ${player} recycle?`,
    min: 0,
    max: cards.length,
  };
  const single = only && cards.length === 1 && (askMay(scope, player, `recycle ${game.nameOf(only)}`) ? cards : []);
  const recycled = single || askPick(scope, cards, question);
  happen(
    scope,
    recycled.map(({ id }) => ({ ...zoneEvent(game.object(id), 'recycle'), player })),
  );
  reorder(scope, player, stillThere(game, cards));
  return true;
}

/** Recycling unnamed cards changes nothing, unless an ability is watching for it. */
function recyclingMatters(game: Game): boolean {
  return activeAbilities(game, 'triggered').some(({ ability }) =>
    ability.on.some(({ what }) => what.kind === 'changeZone' && what.how === 'recycle'),
  );
}

/** Has a player put these cards, which are the top of their deck, back in any order. */
export function reorder(scope: Scope, player: string, cards: readonly Handle[]): void {
  const { game, source } = scope;
  const left = [...cards];
  const order: string[] = [];
  while (left.length > 0) {
    const options = left.map((card) => ({
      ...optionFor(game, card),
      alike: isUnnamed(game.object(card.id)) ? 'unnamed' : undefined,
    }));
    const text = `Which card does ${player} put ${order.length === 0 ? 'on top' : 'next'}?`;
    const [index = 0] = ask(game, { kind: 'order', by: player, source, text, options });
    order.push(...left.splice(index, 1).map(({ id }) => id));
  }
  const rest = game.player(player).deck.filter((id) => id === null || !order.includes(id));
  game.updatePlayer(player, { deck: [...order, ...rest] });
}

/** Where each of several players shows cards, the effect goes on to speak of them all. */
function seenOfOthers(seen: readonly Handle[], { game, memory }: Scope): Handle[] {
  const owners = seen.map(({ id }) => game.object(id).owner);
  return stillThere(game, memory.bound.seen ?? []).filter(({ id }) => !owners.includes(game.object(id).owner));
}

function lookBeforeRevealing(player: string, owner: string, { game }: Scope): void {
  for (const { scope: held } of activeRules(game, 'looksBeforeRevealing')) {
    if (held.controller !== player) continue;
    const scope = { ...held, view: undefined };
    const top = topOfDeck(scope, owner, 1);
    see(scope, top, false);
    const [card] = stillThere(game, top);
    if (card && askMay(scope, player, `recycle ${game.nameOf(card)}`))
      happen(scope, [{ ...zoneEvent(game.object(card.id), 'recycle'), player }]);
  }
}

export function performLook({ cards, reveal }: Kind<Action, 'look'>, scope: Scope): boolean {
  if (reveal && cards.kind === 'topCards') {
    // A player who is named reveals from their own deck; otherwise it is you who reveal.
    for (const owner of playersOf(cards.of, scope))
      lookBeforeRevealing(cards.of.kind === 'bound' ? owner : scope.controller, owner, scope);
  }
  const seen = resolve(cards, scope);
  // A card revealed from among those looked at leaves "the rest" as it was.
  if (cards.kind !== 'chosen') scope.memory = bind(scope.memory, 'seen', [...seenOfOthers(seen, scope), ...seen]);
  if (seen.length > 0 || cards.kind !== 'chosen') see(scope, seen, reveal);
  return seen.length > 0;
}

export function performRevealUntil({ filter }: Kind<Action, 'revealUntil'>, scope: Scope): boolean {
  const { game, controller } = scope;
  const seen: Handle[] = [];
  lookBeforeRevealing(controller, controller, scope);
  let found: Handle | undefined;
  for (let count = 1; !found && count <= game.player(controller).deck.length; count++) {
    const card = topOfDeck(scope, controller, count).at(-1);
    const subject = card && current(game.view, card);
    if (card) seen.push(card);
    if (subject && matchesOrAsk(filter, subject, scope)) found = card;
  }
  scope.memory = bind(bind(scope.memory, 'seen', seen), 'made', found ? [found] : []);
  see(scope, seen, true);
  return found !== undefined;
}

export function performTopOrBottom(action: Kind<Action, 'topOrBottom'>, scope: Scope): boolean {
  const { game, source } = scope;
  const cards = actedOn(action.cards, scope);
  const [by] = playersOf(action.by, scope);
  if (!by || cards.length === 0) return impossible(action, scope);
  const options = ['top', 'bottom'].map((end, index) => ({
    value: String(index + 1),
    label: `The ${end}`,
    aliases: [end],
  }));
  const events = cards.map(({ object }) => {
    const text = `Does ${by} put ${game.nameOf(object)} on the top or the bottom of the deck?`;
    const [end] = ask(game, { kind: 'mode', by, source, text, options });
    return zoneEvent(object, end === 0 ? 'putOnTop' : 'putOnBottom');
  });
  return happen(scope, events).length > 0;
}
