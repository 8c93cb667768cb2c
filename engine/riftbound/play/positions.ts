import type { Combat, Game, Showdown } from './state';

export function updateShowdown(game: Game, patch: Partial<Showdown>): void {
  const { showdown } = game.state.table;
  if (showdown) game.updateTable({ showdown: { ...showdown, ...patch } });
}

export function updateCombat(game: Game, patch: Partial<Combat>): void {
  const combat = game.state.table.showdown?.combat;
  if (combat) updateShowdown(game, { combat: { ...combat, ...patch } });
}
