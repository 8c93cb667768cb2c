import { listOf } from '../../core/describer/english';
import { nameKey } from '../../core/names';
import { reject } from '../../core/play/interruptions';
import { endLasting } from '../../core/play/lasting';
import { playerScope } from '../../core/play/scope';
import { handleOf, playerAfter, playerHandle } from '../../core/play/state';
import type { Citation } from '../../core/result';
import type { GoToStep } from '../../core/scenario';
import { drawCards } from '../actions/deck';
import { channel } from '../actions/players';
import { noteTeammatesBattlefields, score } from '../actions/scoring';
import { RULES } from '../citations';
import type { Phase } from '../language/phrases';
import { happenByRule } from '../play/events';
import { healAllUnits } from '../play/lethal-damage';
import { battlefieldsOf } from '../play/locations';
import { emptyPools, RUNE_DECK, readyRunes } from '../play/rune-pool';
import type { Game, State } from '../play/state';
import { cleanUp } from './cleanup';
import { STAGES } from './setup';

/** The phases of a turn (314-317). */

const STOPS = ['beginning', 'main', 'ending'] as const;

/** Says whether the phase takes place: it is an event, and so can be skipped (444). */
function begin(game: Game, phase: Phase, rule: Citation): boolean {
  const { turn: player } = game.state;
  game.updateTable({ phase, stage: phase });
  game.log({ kind: 'phase', text: `${player}'s ${phase} phase begins.`, rules: [rule] });
  endLasting(
    game,
    ({ duration, controller }) => duration.kind === 'untilPhase' && duration.phase === phase && controller === player,
  );
  const hasBegun = happenByRule(game, [{ kind: 'phase', subject: playerHandle(player), player, phase }]).length > 0;
  // The Beginning Phase goes on to its Scoring Step.
  if (hasBegun && game.state.table.goingTo?.phase === phase)
    game.updateTable({ goingTo: phase === 'beginning' ? { phase, hasBegun } : null });
  return hasBegun;
}

export function beginEnding(game: Game): void {
  begin(game, 'ending', RULES.endingStep);
}

/** Whether the Expiration Step has anything to do, which makes it happen again (317.2.f). */
export function hasLeftovers({ objects, lasting }: State): boolean {
  const isMarked = [...objects.values()].some(
    ({ zone, damage, status }) => zone === 'board' && (damage > 0 || status.stunned),
  );
  return isMarked || lasting.some(({ duration }) => duration.kind === 'thisTurn');
}

export function expire(game: Game): void {
  game.updateTable({ stage: 'expiration' });
  emptyPools(game);
  cleanUp(game, () => {
    healAllUnits(game);
    for (const object of game.state.objects.values()) {
      if (!object.status.stunned) continue;
      game.updateStatus(object.id, { stunned: false });
      game.log({
        kind: 'expired',
        objects: [object],
        text: `${game.nameOf(object)} is no longer stunned.`,
        rules: [RULES.stun],
      });
    }
    endLasting(
      game,
      ({ duration }) => duration.kind === 'thisTurn' || duration.kind === 'thisCombat',
      RULES.expiration,
    );
  });
}

/** An additional turn does not change whose ordinary turn is next (737). */
function passTurn(game: Game): void {
  const { state } = game;
  const [extra, ...additionalTurns] = state.table.additionalTurns;
  const ordinary = state.table.lastOrdinaryTurn ?? state.turn;
  const objects = new Map(Array.from(state.objects, ([id, object]) => [id, { ...object, enteredThisTurn: false }]));
  game.update({
    objects,
    turn: extra ?? playerAfter(state, ordinary),
    turnNumber: state.turnNumber + 1,
    history: [],
    used: {},
  });
  game.updateTable({ additionalTurns, lastOrdinaryTurn: extra ? ordinary : null });
}

export function awaken(game: Game): void {
  passTurn(game);
  if (!begin(game, 'awaken', RULES.awaken)) return;
  const { turn: player, objects } = game.state;
  readyRunes(game, player, RUNE_DECK);
  const spent = [...objects.values()].filter(
    (one) => one.status.exhausted && game.view.traitsOf(one).controller === player,
  );
  happenByRule(
    game,
    spent.map((object) => ({ kind: 'ready', subject: handleOf(object), player })),
  );
}

export function beginBeginning(game: Game): void {
  if (!begin(game, 'beginning', RULES.beginning)) game.updateTable({ stage: 'scoring' });
}

export function hold(game: Game): void {
  const { turn } = game.state;
  game.updateTable({ stage: 'scoring', ...(game.state.table.goingTo?.hasBegun && { goingTo: null }) });
  noteTeammatesBattlefields(game);
  const held = battlefieldsOf(game.state).filter(({ controller }) => controller === turn);
  score(
    game,
    turn,
    held.map(({ id }) => id),
    'hold',
  );
}

export function channelRunes(game: Game): void {
  const { turn, turnNumber, players } = game.state;
  // 487.7: the player who goes last channels one more on their first turn.
  if (begin(game, 'channel', RULES.channelPhase))
    channel(playerScope(game), turn, turnNumber === players.length ? 3 : 2);
}

export function drawForTurn(game: Game): void {
  const { turn, turnNumber, players } = game.state;
  if (!begin(game, 'draw', RULES.drawPhase)) return;
  if (turnNumber > 1 || players.length <= 2) drawCards(playerScope(game), turn, 1);
  else game.log({ kind: 'stopped', text: `${turn} went first, and does not draw.`, rules: [RULES.firstTurn] });
}

export function beginMain(game: Game): void {
  const { turnNumber, table } = game.state;
  if (table.ending !== turnNumber) game.updateTable({ ending: null });
  emptyPools(game);
  begin(game, 'main', RULES.mainPhase);
}

export function goTo(game: Game, step: GoToStep): void {
  const phase = STOPS.find((one) => one === STAGES[nameKey(step.goTo).replace(/(phase|step)$/, '')]?.[1]);
  if (!phase) reject(`The game can be sent on to ${listOf(STOPS, 'or')}.`, 'goTo');
  game.updateTable({ goingTo: { phase, hasBegun: false } });
}
