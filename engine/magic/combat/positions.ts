import type { Handle } from '../../core/language/dialect';
import { playerScope } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, playerAfter, playerHandle } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import type { Step } from '../language/patterns';
import type { Combat, Game } from '../play/state';

export function updateCombat(game: Game, patch: Partial<Combat>): void {
  game.updateTable({ combat: { ...game.state.table.combat, ...patch } });
}

/** 506.4. What it blocked stays blocked. */
export function removeFromCombat(game: Game, id: string): void {
  const { attackers, blockers, blocks, blocked } = game.state.table.combat;
  if (!(id in attackers) && !blockers.includes(id)) return;
  updateCombat(game, {
    attackers: Object.fromEntries(Object.entries(attackers).filter(([attacker]) => attacker !== id)),
    blockers: blockers.filter((blocker) => blocker !== id),
    blocks: blocks.filter(({ blocker, attacker }) => blocker !== id && attacker !== id),
    blocked: blocked.filter((attacker) => attacker !== id),
  });
}

export const defendingPlayer = ({ state }: Game): string => playerAfter(state, state.turn);

/** Whether attackers have been declared in this combat. */
export const isAttackUnderWay = (step: Step): boolean => /declare|damage|end of combat/.test(step);

/** The defending player, and the planeswalkers that they control. */
export function defenders(game: Game): Handle[] {
  const player = defendingPlayer(game);
  const walkers = subjectsIn(game.view, 'battlefield').filter(
    ({ traits }) => traits.controller === player && traits.types.includes('Planeswalker'),
  );
  return [playerHandle(player), ...walkers.map(({ object }) => handleOf(object))];
}

/** Only a creature of the attacking player's can enter attacking (506.3, 508.4). */
export function joinAttack(game: Game, source: Handle): void {
  const { turn: by, table } = game.state;
  const { controller, types } = game.view.traitsOf(game.object(source.id));
  if (controller !== by || !types.includes('Creature') || !isAttackUnderWay(table.step)) return;
  const text = `What does ${by} have ${game.nameOf(source)} attack?`;
  const [defender] = askPick({ ...playerScope(game), source }, defenders(game), {
    by,
    text,
    rules: [RULES.enteringAttacking],
  });
  if (defender) updateCombat(game, { attackers: { ...table.combat.attackers, [source.id]: defender } });
}

/** Looks at the game as it would be with another combat, and then puts it back. */
export function withCombat<T>(game: Game, patch: Partial<Combat>, look: (game: Game) => T): T {
  const { state } = game;
  updateCombat(game, patch);
  const seen = look(game);
  game.state = state;
  return seen;
}
