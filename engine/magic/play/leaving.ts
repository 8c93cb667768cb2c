import { endLasting } from '../../core/play/lasting';
import { changeZone } from '../../core/play/objects';
import { playerScope } from '../../core/play/scope';
import { handleOf, turnOrder } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { nodesOf } from '../language/searches';
import { becomeMonarch, takeInitiative } from './designations';
import type { MagicEvent } from './events';
import { moving } from './events';
import { removeFromCombat } from './positions';
import type { Game } from './state';
import { FRESH } from './state';
import { report } from './triggering';
/** A player leaves a game that goes on, and takes with them what they own (800.4a). Returns the exile of what they still control. */
export function leaveGame(game: Game, player: string): MagicEvent[] {
  const before = game.view;
  const { table, objects, stack } = game.state;
  const [next = player] = turnOrder(game.state);
  game.log({
    kind: 'left',
    text: `${player} leaves the game, with everything that they own.`,
    rules: [RULES.leavingGame],
  });
  const owned = [...objects.values()].filter(({ owner, zone }) => owner === player && zone !== 'gone');
  const isOwned = (id: string | null): boolean => id === player || owned.some((one) => one.id === id);
  for (const { id } of owned) {
    removeFromCombat(game, id);
    changeZone(game, id, { zone: 'gone', status: FRESH }, before);
  }
  for (const { id, attachedTo } of game.state.objects.values())
    if (isOwned(attachedTo)) game.updateObject(id, { attachedTo: null });
  game.update({ stack: stack.filter(({ details }) => !isOwned(details.handle.id)), priority: next, passes: 0 });
  // 725.4, 726.4.
  if (table.designations.monarch === player) becomeMonarch(game, next);
  if (table.designations.initiative === player) takeInitiative(game, next);
  endLasting(game, ({ ability }) => nodesOf(ability, 'player').some(({ name }) => name === player), RULES.leavingGame);
  const permanents = owned.filter(({ zone }) => zone === 'battlefield');
  report(
    game,
    permanents.map((object) => ({ kind: 'leave', subject: handleOf(object), from: 'battlefield', amount: 1 })),
    before,
  );
  const held = ['battlefield', 'stack']
    .flatMap((zone) => subjectsIn(game.view, zone))
    .filter(({ traits }) => traits.controller === player);
  return held.map(({ object }) => ({ ...moving(object, 'exile', playerScope(game)), byEffect: false }));
}
