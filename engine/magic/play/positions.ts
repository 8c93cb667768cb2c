import type { Handle } from '../../core/language/dialect';
import { playerScope } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, isPlayer, isSame, playerHandle, turnOrder } from '../../core/play/state';
import { lastKnown, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import type { Step } from '../language/patterns';
import type { Combat, Game, State, View } from './state';

export function updateCombat(game: Game, patch: Partial<Combat>): void {
  game.updatePart('combat', patch);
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

export const isCombat = (step: Step): boolean => step === 'beginning of combat' || isAttackUnderWay(step);

/** Whether attackers have been declared in this combat. */
export const isAttackUnderWay = (step: Step): boolean => /declare|damage|end of combat/.test(step);

/** Every opponent of the attacking player defends (802.2). */
export const defendingPlayers = (state: State): string[] => turnOrder(state).filter((name) => name !== state.turn);

/** The defending players, and the planeswalkers that they control. */
export function defenders(game: Game): Handle[] {
  const walkers = subjectsIn(game.view, 'battlefield').filter(({ traits }) => traits.types.includes('Planeswalker'));
  return defendingPlayers(game.state).flatMap((player) => [
    playerHandle(player),
    ...walkers.flatMap(({ object, traits }) => (traits.controller === player ? handleOf(object) : [])),
  ]);
}

/** The player whom a creature attacks or last attacked, or whose planeswalker that is (508.5). */
export function playerAttackedBy(view: View, attacker: Handle): string | undefined {
  const { history, table } = view.state;
  const { attackers } = lastKnown(view, attacker)?.object.status.lastCombat ?? table.combat;
  const declared = (): Handle | undefined =>
    history.findLast(({ kind, agent }) => kind === 'attack' && agent && isSame(agent, attacker))?.subject;
  const defender = attackers[attacker.id] ?? declared();
  if (!defender || isPlayer(defender)) return defender?.id;
  return lastKnown(view, defender)?.traits.controller ?? undefined;
}

/** Only a creature of the attacking player's can enter attacking (506.3, 508.4). */
export function joinAttack(game: Game, source: Handle): void {
  const { turn: by, table } = game.state;
  const { controller, types } = game.view.traitsOf(game.object(source.id));
  if (controller !== by || !types.includes('Creature') || !isAttackUnderWay(table.progress.step)) return;
  const text = `What does ${by} have ${game.nameOf(source)} attack?`;
  const [defender] = askPick({ ...playerScope(game), source }, defenders(game), {
    by,
    text,
    rules: [RULES.enteringAttacking],
  });
  if (defender) updateCombat(game, { attackers: { ...table.combat.attackers, [source.id]: defender } });
}

/** Looks at a proposed attack or block, in which the creatures can be counted but have not yet changed. */
export function withCombat<T>(game: Game, patch: Partial<Combat>, look: (game: Game) => T): T {
  const { state } = game;
  updateCombat(game, patch);
  game.updatePart('underWay', { combatSoFar: state.table.combat });
  const seen = look(game);
  game.state = state;
  return seen;
}
