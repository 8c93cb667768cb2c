import { restrictionOn } from '../../core/play/restrictions';
import { playerScope } from '../../core/play/scope';
import { handleOf, playerHandle, teamOf } from '../../core/play/state';
import { isTotalKnown } from '../../core/play/unstated';
import { RULES } from '../citations';
import { type EventOf, happen, proclaim } from '../play/events';
import { assumeNothingEarlier } from '../play/history';
import { battlefieldsOf, locationName } from '../play/locations';
import type { Game } from '../play/state';
import { victoryScore } from '../play/victory';
import { drawCards } from './deck';

type Score = EventOf<'score'>;

function hasScored({ state }: Game, player: string, at: string): boolean {
  return state.history.some((event) => event.kind === 'score' && event.player === player && event.at === at);
}

const isTeammates = ({ state }: Game, player: string, at: string): boolean =>
  teamOf(state, state.turn).includes(player) && state.table.heldByTeammates.includes(at);

/** Notes the battlefields that the turn player's team cannot score this turn. */
export function noteTeammatesBattlefields(game: Game): void {
  const { state } = game;
  const teammates = teamOf(state, state.turn).filter((name) => name !== state.turn);
  const held = battlefieldsOf(state).filter(({ controller }) => teammates.includes(controller ?? ''));
  game.updateTable({ heldByTeammates: held.map(({ id }) => id) });
}

/** Conquers or holds battlefields: a point for each, and then their triggers (473). */
export function score(
  game: Game,
  player: string,
  battlefields: readonly string[],
  how: Score['how'],
  after?: Score['after'],
): void {
  const scope = playerScope(game, player);
  const scored = battlefields.flatMap((at): Score[] => {
    const event: Score = { kind: 'score', subject: handleOf(game.object(at)), player, at, how, after };
    const name = locationName(game, at);
    const objection = hasScored(game, player, at)
      ? { reason: `${player} has already scored ${name} this turn.`, rules: [RULES.scoreOnce] }
      : isTeammates(game, player, at)
        ? {
            reason: `${name} was a teammate's as this turn began, so ${player}'s team cannot score it.`,
            rules: [RULES.teams],
          }
        : restrictionOn(event, game);
    const text = objection?.reason ?? `${player} ${how}s ${name}.`;
    game.log({
      kind: objection ? 'stopped' : 'scored',
      objects: [event.subject],
      text,
      rules: objection?.rules ?? [RULES[how]],
    });
    if (objection) return [];
    if (how === 'conquer' && isShortOfFinalPoint(game, player, at)) {
      const reason = `${player} has not scored every battlefield this turn, so draws a card in place of the final point.`;
      game.log({ kind: 'stopped', objects: [playerHandle(player)], text: reason, rules: [RULES.finalPoint] });
      drawCards(scope, player, 1);
    } else happen(scope, [{ kind: 'gainPoint', subject: playerHandle(player), player, amount: 1, how }]);
    return [event];
  });
  proclaim(scope, scored);
}

function isShortOfFinalPoint(game: Game, player: string, at: string): boolean {
  if (!isTotalKnown(game, player, 'points')) game.assume(`${player} is not one point short of winning.`);
  if (game.player(player).points < victoryScore(game, game.view) - 1) return false;
  assumeNothingEarlier(game);
  return battlefieldsOf(game.state).some(
    ({ id }) => id !== at && !hasScored(game, player, id) && !isTeammates(game, player, id),
  );
}

/** A player left alone at a battlefield takes it, and conquers if it was not theirs (348.2, 468.5). */
export function establishControl(game: Game, at: string, player: string | null, byAttack: boolean): void {
  const battlefield = game.object(at);
  game.updateStatus(at, { contestedBy: null });
  if (battlefield.controller === player) return;
  game.updateObject(at, { controller: player });
  const text = `${player ?? 'Nobody'} now controls ${locationName(game, at)}.`;
  const rule = game.state.table.showdown?.combat ? RULES.combatControl : RULES.showdownCloses;
  game.log({ kind: 'control', objects: [battlefield], text, rules: [rule] });
  const wasFree = battlefield.controller === null;
  const after = byAttack && wasFree ? 'both' : byAttack ? 'attack' : wasFree ? 'uncontrolled' : undefined;
  if (player !== null) score(game, player, [at], 'conquer', after);
}
