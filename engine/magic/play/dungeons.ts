import { askValues, JUDGE } from '../../core/play/questions';
import { playerHandle } from '../../core/play/state';
import { RULES } from '../citations';
import { DUNGEONS, ROOMS } from '../keywords/dungeons';
import { roomAbility } from '../keywords/inherent';
import { sequence } from '../language/phrases';
import type { Game, Scope } from './state';
import { reportDoing, triggerByRule } from './triggering';
import { fromBefore } from './unstated';

/** A player's way through the dungeons (309, 701.49). */

function roomOf(player: string, { game, source }: Scope): string | null {
  const { room } = game.player(player);
  if (room !== undefined) return room;
  if (!game.setting.isPartial) {
    game.assume(`${player} was not in a dungeon at the start.`);
    return null;
  }
  const rooms = Object.entries(ROOMS).map(([value, { dungeon }]) => ({ value, label: `${value} (${dungeon})` }));
  const options = [{ value: 'none', label: 'None' }, ...rooms];
  const [answer = ''] = askValues(game, {
    kind: 'fact',
    by: JUDGE,
    source,
    text: `Which dungeon room is ${player} in?`,
    options,
  });
  return answer in ROOMS ? answer : null;
}

function complete(player: string, dungeon: string, game: Game): void {
  game.updatePlayer(player, { room: null, completed: [...(game.player(player).completed ?? []), dungeon] });
  game.log({
    kind: 'effect',
    objects: [playerHandle(player)],
    text: `${player} completes ${dungeon}.`,
    rules: [RULES.dungeonCompleted],
  });
  reportDoing(game, 'complete a dungeon', playerHandle(player));
}

/** 704.5t. */
export function completeDungeons(game: Game): void {
  const { triggers, stack, players } = game.state;
  const waiting = [...triggers, ...stack.map((item) => ({ ...item, ability: item.details.ability }))];
  for (const { name, room } of players) {
    const last = ROOMS[room ?? ''];
    const isResolving = waiting.some(
      ({ ability, controller }) => controller === name && ability?.terms?.inherent === 'room',
    );
    if (last?.leadsTo.length === 0 && !isResolving) complete(name, last.dungeon, game);
  }
}

export function venture(player: string, named: string | undefined, scope: Scope): void {
  const { game } = scope;
  const source = playerHandle(player);
  const old = ROOMS[roomOf(player, scope) ?? ''];
  if (old?.leadsTo.length === 0) complete(player, old.dungeon, game);
  const entrances = Object.entries(DUNGEONS)
    .filter(([name]) => (named ? name === named : name !== 'Undercity'))
    .map(([name, rooms]) => ({ value: Object.keys(rooms)[0] ?? '', label: name, aliases: [name] }));
  const options = old?.leadsTo.length ? old.leadsTo.map((value) => ({ value, label: value })) : entrances;
  const text = `Which ${options === entrances ? 'dungeon does' : 'room does'} ${player} go on to?`;
  const [room = ''] = askValues(game, { kind: 'name', by: player, source, text, options });
  const { dungeon, effect = sequence() } = ROOMS[room] ?? {};
  game.updatePlayer(player, { room });
  game.log({
    kind: 'effect',
    objects: [source],
    text: `${player} ventures into ${room}, in ${dungeon}.`,
    rules: [RULES.room],
  });
  triggerByRule(roomAbility(effect), player, game);
}

export function hasCompleted(player: string, dungeon: string | undefined, game: Game): boolean {
  if (game.player(player).completed?.some((one) => (dungeon ?? one) === one)) return true;
  const what = dungeon ?? 'a dungeon';
  const question = `How many times had ${player} completed ${what} before the first step?`;
  return fromBefore(game, `${player}: completed ${what}`, question, `${player} had not completed ${what} before.`) > 0;
}
