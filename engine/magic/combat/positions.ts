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
