import { listOf } from '../../core/describer/english';
import { activeRules } from '../../core/play/active';
import { amountOf, covers, perform, playersOf, resolve } from '../../core/play/evaluate';
import { occur, replaceAll } from '../../core/play/events';
import { askMay } from '../../core/play/questions';
import { bind, remember, scopeOf } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { playerHandle, turnOrder } from '../../core/play/state';
import { RULES } from '../citations';
import type { Action, Chosen, Magic, Ref } from '../language/dialect';
import {
  AMOUNT_DONE,
  DONE,
  each,
  FOUND,
  inZone,
  not,
  SEARCHED_LIBRARY,
  SEARCHERS,
  topOfLibrary,
} from '../language/phrases';
import { nodesOf } from '../language/searches';
import { isUnknown } from '../layers/traits';
import type { MagicEvent } from '../play/events';
import { causedBy, moving } from '../play/events';
import { carryOut, happen } from '../play/happening';
import { revealed, topCards, unknownInLibrary } from '../play/hidden';
import { choose, forPlayers, ordered, take } from '../play/selection';
import type { GameObject, Scope, Subject } from '../play/state';
import { reportDoing } from '../play/triggering';
import { doubtAbout } from '../play/unclear';
import type { ActionsOf } from './table';

export const stacked = (objects: readonly GameObject[], by: string, scope: Scope): GameObject[] =>
  ordered(objects, by, 'Which card goes into the library first?', scope);

/** What watches for it triggers only once it is over (701.22d, 701.25d). */
function lookAndSort(kind: 'scry' | 'surveil', player: string, amount: number, scope: Scope): boolean {
  const event: MagicEvent = { ...causedBy(scope), kind, subject: playerHandle(player), amount };
  if (amount <= 0) return false;
  doubtAbout(event, scope.game);
  const events = replaceAll<Magic>([{ event, applied: [] }], scope.game).map((proposal) => proposal.event);
  for (const one of events) sort(kind, player, one.amount ?? amount, scope);
  return occur(scope, events).length > 0;
}

/** Looks at the top cards, sends some away and orders the rest. */
function sort(kind: 'scry' | 'surveil', player: string, count: number, scope: Scope): void {
  const { game } = scope;
  game.log({
    kind: 'looked',
    source: scope.source,
    text: `${player} ${kind === 'scry' ? 'scries' : 'surveils'} ${count}.`,
    rules: [RULES[kind]],
  });
  const { deck } = game.player(player);
  if (kind === 'scry' && deck.every((id) => id === null || isUnknown(game.object(id)))) return;
  const cards = topCards(game, player, count);
  const text = `Which cards does ${player} put ${kind === 'scry' ? 'on the bottom of their library' : 'into their graveyard'}?`;
  const away = askPick(scope, cards, { by: player, text, min: 0, max: cards.length }).map(({ id }) => game.object(id));
  const kept = stacked(
    cards.map(({ id }) => game.object(id)).filter((card) => !away.includes(card)),
    player,
    scope,
  ).reverse();
  const rest = game.player(player).deck.slice(cards.length);
  const ids = (objects: readonly GameObject[]): string[] => objects.map(({ id }) => id);
  game.updatePlayer(player, { deck: [...ids(kept), ...rest, ...ids(away)] });
  scope.memory = remember(scope.memory, AMOUNT_DONE.name, kept.length);
  if (kind === 'surveil')
    happen(
      scope,
      away.map((card) => moving(card, 'graveyard', scope)),
    );
}

function show(verb: string, player: string, subjects: readonly Subject[], scope: Scope): readonly Subject[] {
  const names = listOf(subjects.map(({ object }) => object.card.name)) || 'no cards';
  scope.game.log({
    kind: 'revealed',
    source: scope.source,
    text: `${player} ${verb} ${names}.`,
    rules: verb === 'reveals' ? [RULES.reveal] : [],
  });
  return subjects;
}

const showing =
  (verb: string) =>
  ({ who, what }: { readonly who: Ref; readonly what: Ref }, scope: Scope): boolean => {
    const shown = forPlayers(who, scope, (by) => show(verb, by, take(what, scope, { by }), scope)).flat();
    scope.memory = bind(
      scope.memory,
      DONE.name,
      shown.map(({ object }) => object),
    );
    return shown.length > 0;
  };

function search(player: string, wanted: Chosen, isAnyZone: boolean, scope: Scope): boolean {
  const { game } = scope;
  scope.memory = remember(bind(scope.memory, wanted.as, []), SEARCHED_LIBRARY.name, 0);
  const elsewhere = {
    ...wanted,
    among: each(...('filter' in wanted.among ? [wanted.among.filter] : []), not(inZone('library'))),
  };
  const couldSkip = isAnyZone && resolve(elsewhere.among, scope).length > 0;
  if (couldSkip && !askMay(scope, player, 'search the library as well'))
    return choose(elsewhere, scope, { by: player }).length > 0;
  const isOwn = nodesOf(wanted.among, 'ownedBy').every(({ players }) => covers(players, playerHandle(player), scope));
  if (happen(scope, [{ ...causedBy(scope), kind: 'search', subject: playerHandle(player), isOwn }]).length === 0)
    return choose(elsewhere, scope, { by: player }).length > 0;
  scope.memory = remember(
    bind(scope.memory, SEARCHERS.name, [...resolve(SEARCHERS, scope), playerHandle(player)]),
    SEARCHED_LIBRARY.name,
    1,
  );
  for (const { name } of game.state.players)
    unknownInLibrary(game, name, Math.min(amountOf(wanted.max ?? 4, scope), 7));
  game.log({
    kind: 'searched',
    source: scope.source,
    text: `${player} searches for ${game.rules.say.ref(wanted)}.`,
    rules: [RULES.search],
  });
  const control = activeRules(game, 'searchControl').findLast((one) =>
    covers(one.rule.who, playerHandle(player), one.scope),
  );
  const found = choose(wanted, scope, { by: control?.scope.controller ?? player, isSearch: true });
  if (control && found.every(({ id }) => game.object(id).owner === player)) {
    perform(
      control.rule.action,
      scopeOf(game, { ...control.scope, memory: bind(control.scope.memory, FOUND.name, found) }),
    );
    scope.memory = bind(scope.memory, wanted.as, []);
  }
  return true;
}

function clash({ with: rival }: Action & { kind: 'clash' }, scope: Scope): boolean {
  const { game, controller, source } = scope;
  const clashing = [controller, ...playersOf(rival, scope)];
  const players = turnOrder(game.state).filter((player) => clashing.includes(player));
  const values = players.map((player) => {
    const [card] = show(
      'reveals',
      player,
      take(topOfLibrary(1), { ...scope, controller: player }).map((one) => revealed(one, scope)),
      scope,
    );
    return card?.traits.manaValue ?? -1;
  });
  const [winner, tied] = players.filter((_, place) => values[place] === Math.max(...values));
  for (const player of players) {
    const [top, ...rest] = game.player(player).deck;
    if (top && askMay(scope, player, 'put the revealed card on the bottom'))
      game.updatePlayer(player, { deck: [...rest, top] });
    reportDoing(game, 'clash', playerHandle(player));
  }
  game.log({ kind: 'effect', source, text: `${tied ? 'Nobody' : winner} wins the clash.`, rules: [RULES.clash] });
  if (winner && !tied) reportDoing(game, 'win a clash', playerHandle(winner));
  return winner === controller && !tied;
}

export const LIBRARY_ACTIONS: ActionsOf<'mill' | 'scry' | 'surveil' | 'reveal' | 'look' | 'search' | 'clash'> = {
  clash,
  mill: ({ who, amount, as }, scope) => {
    const { game } = scope;
    const events = forPlayers(who, scope, (player) =>
      topCards(game, player, amountOf(amount, scope)).map(({ id }) => ({
        ...moving(game.object(id), 'graveyard', scope, 'mill'),
        player,
      })),
    );
    if (as)
      scope.memory = bind(
        scope.memory,
        as,
        events.flat().map(({ subject }) => subject),
      );
    return carryOut(scope, events.flat());
  },
  scry: ({ who, amount }, scope) =>
    forPlayers(who, scope, (player) => lookAndSort('scry', player, amountOf(amount, scope), scope)).includes(true),
  surveil: ({ who, amount }, scope) =>
    forPlayers(who, scope, (player) => lookAndSort('surveil', player, amountOf(amount, scope), scope)).includes(true),
  reveal: showing('reveals'),
  look: showing('looks at'),
  search: ({ who, what, isAnyZone = false }, scope) =>
    what.kind === 'chosen' && forPlayers(who, scope, (player) => search(player, what, isAnyZone, scope)).includes(true),
};
