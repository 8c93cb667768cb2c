import { groupBy } from '../../core/groups';
import { endLapsed } from '../../core/play/lasting';
import { playerScope } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, turnOrder } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { designate } from '../combat/showdown';
import { keywordValue } from '../keywords/meaning';
import { type GameEvent, happenByRule, noticeLayers } from '../play/events';
import { frailtyOf, hasLethalDamage } from '../play/lethal-damage';
import { battlefieldsOf, isBase, isUnit, locationName, playersAt, unitsIn } from '../play/locations';
import { limitOn } from '../play/objections';
import type { Game, State } from '../play/state';
import { leaderAtVictory } from '../play/victory';
import { zoneEvent } from '../play/zones';

/** One cleanup (323). A special cleanup has `inserted` steps after the deaths (324). */
export function cleanUp(game: Game, inserted?: (game: Game) => void): void {
  endLapsed(game);
  noticeLayers(game);
  const winner = game.state.winner ?? leaderAtVictory(game);
  if (winner) {
    declareWinner(game, winner);
    return;
  }
  designate(game);
  killLethallyDamaged(game);
  inserted?.(game);
  if (isOpenState(game.state)) loseEmptyBattlefields(game);
  recallStrays(game);
  removeHiddenCards(game);
  trashExcessFacedown(game);
  clearAbandonedContests(game);
}

export function isOpenState({ stack, triggers }: State): boolean {
  return stack.length === 0 && triggers.length === 0;
}

function declareWinner(game: Game, winner: string): void {
  if (game.transcript.log.some(({ kind }) => kind === 'won')) return;
  game.update({ winner, priority: null });
  game.log({
    kind: 'won',
    text: `${winner} has ${game.player(winner).points} points, and wins.`,
    rules: [RULES.victory],
  });
}

function killLethallyDamaged(game: Game): void {
  const dying = unitsIn(game.view).filter((unit) => hasLethalDamage(unit, game));
  const deaths = dying.map(({ object, traits }): GameEvent => {
    const isUsual = object.damage >= traits.might;
    const frailty = isUsual ? undefined : frailtyOf({ object, traits }, turnOrder(game.state), game);
    const text = frailty
      ? `${traits.name} has ${object.damage} damage, and ${game.nameOf(frailty)} makes any amount lethal.`
      : `${traits.name} has ${object.damage} damage and ${traits.might} Might, which is lethal.`;
    const rules = [isUsual ? RULES.lethalDamage : RULES.alteredLethalDamage, RULES.cleanupKills];
    game.log({ kind: 'lethal', objects: [object], text, rules });
    // 429.5.c: the kill is put down to whatever dealt damage just before this cleanup.
    const hit = object.status.hits.findLast(({ moment = 0 }) => moment > game.state.table.cleanedAt);
    const { agent, player, cause, through } = hit ?? {};
    return { ...zoneEvent(object, 'kill'), agent, player, cause, through };
  });
  const isFresh = unitsIn(game.view).some(({ object }) =>
    object.status.hits.some(({ moment = 0 }) => moment > game.state.table.cleanedAt),
  );
  if (isFresh) game.updateTable({ cleanedAt: game.state.clock });
  happenByRule(game, deaths);
}

function loseEmptyBattlefields(game: Game): void {
  for (const battlefield of battlefieldsOf(game.state)) {
    const { id, controller } = battlefield;
    if (!controller || game.state.table.showdown?.at === id || playersAt(game.view, id).includes(controller)) continue;
    game.updateObject(id, { controller: null });
    const text = `${controller} has no unit at ${locationName(game, id)}, and loses control of it.`;
    game.log({ kind: 'control', objects: [battlefield], text, rules: [RULES.controlLost] });
  }
}

function recallStrays(game: Game): void {
  const strays = subjectsIn(game.view, 'board').filter((subject) => {
    const { object, traits } = subject;
    const { at } = object.status;
    if (at === null || at === object.id || object.attachedTo !== null) return false;
    return isBase(game.state, at) ? at !== traits.controller : !isUnit(subject) && keywordValue(traits, 'Deploy') === 0;
  });
  for (const { object, traits } of strays) {
    const isLoose = !isBase(game.state, object.status.at ?? '');
    game.log({
      kind: 'cleanup',
      objects: [object],
      text: `${traits.name} cannot stay where it is.`,
      rules: [RULES.cleanupRecalls, ...(isLoose ? [RULES.gearRecalled] : [])],
    });
  }
  happenByRule(
    game,
    strays.map(({ object }) => ({ kind: 'recall', subject: handleOf(object) })),
  );
}

function removeHiddenCards(game: Game): void {
  const lost = [...game.state.objects.values()].filter(
    ({ zone, controller, status }) =>
      zone === 'facedown' && game.state.objects.get(status.at ?? '')?.controller !== controller,
  );
  for (const card of lost) {
    const text = `${card.controller} does not control the battlefield where ${card.card.name} is hidden.`;
    game.log({ kind: 'cleanup', objects: [card], text, rules: [RULES.hiddenRemoved] });
  }
  happenByRule(
    game,
    lost.map((card) => zoneEvent(card, 'trash')),
  );
}

/** 107.3.b.2. */
function trashExcessFacedown(game: Game): void {
  const facedown = [...game.state.objects.values()].filter(({ zone }) => zone === 'facedown');
  for (const [at, cards] of groupBy(facedown, ({ status }) => status.at ?? '')) {
    const battlefield = game.object(at);
    const excess = cards.length - (cards.length > 1 ? limitOn(game, battlefield, 'facedown') : 1);
    const by = battlefield.controller;
    if (excess <= 0 || !by) continue;
    const text = `There is no longer room for every facedown card at ${locationName(game, at)}. Which does ${by} put in the trash?`;
    const picked = askPick(playerScope(game, by), cards, { by, text, min: excess, rules: [RULES.facedownRoom] });
    happenByRule(
      game,
      picked.map(({ id }) => zoneEvent(game.object(id), 'trash')),
    );
  }
}

/** 323.10: the next cleanup has whoever is still there contest it afresh. */
function clearAbandonedContests(game: Game): void {
  for (const { id, status } of battlefieldsOf(game.state)) {
    if (status.contestedBy === null || game.state.table.showdown?.at === id) continue;
    if (!playersAt(game.view, id).includes(status.contestedBy)) game.updateStatus(id, { contestedBy: null });
  }
}
