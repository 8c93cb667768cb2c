import { endLasting } from '../../core/play/lasting';
import { changeZone } from '../../core/play/objects';
import { playerScope } from '../../core/play/scope';
import { handleOf } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { nodesOf } from '../language/searches';
import type { MagicEvent } from './events';
import { moving } from './events';
import type { Game } from './state';
import { FRESH } from './state';
import { report } from './triggering';
/** A player leaves a game that goes on, and takes with them what they own (800.4a). Returns the exile of what they still control. */
export function leaveGame(game: Game, player: string): MagicEvent[] {
  const before = game.view;
  const { turn, table, objects, stack } = game.state;
  const isWaitedFor = game.state.lasting.some(
    ({ controller, duration }) => controller === player && /NextTurn/.test(duration.kind),
  );
  if (
    isWaitedFor ||
    player === turn ||
    player === table.designations.monarch ||
    Object.keys(table.combat.attackers).length > 0
  )
    game.doubt(
      player,
      `The game goes on without ${player}, and what becomes of their turn, combat or crown is not worked out.`,
    );
  game.log({
    kind: 'left',
    text: `${player} leaves the game, with everything that they own.`,
    rules: [RULES.leavingGame],
  });
  const owned = [...objects.values()].filter(({ owner, zone }) => owner === player && zone !== 'gone');
  const isOwned = (id: string | null): boolean => id === player || owned.some((one) => one.id === id);
  for (const { id } of owned) changeZone(game, id, { zone: 'gone', status: FRESH }, before);
  for (const { id, attachedTo } of game.state.objects.values())
    if (isOwned(attachedTo)) game.updateObject(id, { attachedTo: null });
  game.update({ stack: stack.filter(({ details }) => !isOwned(details.handle.id)), priority: turn, passes: 0 });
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
