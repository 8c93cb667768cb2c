import { holds } from '../../core/play/evaluate';
import { originOf, scopeOf } from '../../core/play/scope';
import { opponentsOf } from '../../core/play/state';
import { isTotalKnown } from '../../core/play/unstated';
import { subjectsIn } from '../../core/play/view';
import type { Game, View } from './state';

/** Other rules have conditions that read this, so it must not ask which of those are active. */
export function victoryScore(game: Game, view: View): number {
  const held = [...subjectsIn(view, 'board'), ...subjectsIn(view, 'legend')].flatMap((subject) =>
    subject.traits.abilities.map(({ ability }) => ({ ability, ...originOf(game, subject) })),
  );
  return [...held, ...view.state.lasting].reduce((total, { ability, ...origin }) => {
    const raise = ability.kind === 'rule' && ability.rule.kind === 'raiseVictoryScore' ? ability.rule.by : 0;
    return raise > 0 && holds(ability.while, scopeOf(game, origin, view)) ? total + raise : total;
  }, view.state.table.victoryScore);
}

/** The player who has reached the Victory Score and leads every opponent (474). */
export function leaderAtVictory(game: Game): string | undefined {
  const { players } = game.state;
  const leader = players.find((one) =>
    opponentsOf(game.state, one.name).every((other) => game.player(other).points < one.points),
  );
  if (!leader || !isTotalKnown(game, leader.name, 'points')) return undefined;
  return leader.points > 0 && leader.points >= victoryScore(game, game.view) ? leader.name : undefined;
}
