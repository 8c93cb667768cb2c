import { didYouMean, nameKey } from '../../core/names';
import type { TotalTerms } from '../../core/play/facts';
import { isList } from '../../core/play/facts';
import { reject, within } from '../../core/play/interruptions';
import { objectNamed, playerNamed } from '../../core/play/objects';
import { teamOf } from '../../core/play/state';
import { ROOMS } from '../keywords/dungeons';
import type { Magic } from '../language/dialect';
import { MAX_SPEED } from '../language/phrases';
import { parseMana, typesOf } from '../mana';
import { isCommander } from '../play/commanders';
import { giveRing, setSpeed } from '../play/designations';
import { addToPool } from '../play/pool';
import type { Game } from '../play/state';
import { isTwoHeaded, updateTeam } from '../play/teams';
import { answeredSpeed } from '../play/unstated';
import type { Format, MagicPlayerSetup, MagicScenario } from '../scenario';
import { countersNamed } from './placing';

/** What a scenario says of the players, beyond their cards. */

const STARTING_LIFE: Readonly<Record<Format, number>> = { commander: 40, 'two-headed giant': 30 };

export function totalsFor({ format }: MagicScenario): Record<Magic['total'], TotalTerms> {
  const usual = format ? STARTING_LIFE[format] : 20;
  return {
    life: { usual, trials: [1, 10, 100], ask: (who) => `What was ${who}'s life total`, words: (n) => `${n} life` },
  };
}

/** Teammates sit side by side, and have one life total (810.3, 810.4). */
export function formTeams(game: Game, { teams }: MagicScenario): void {
  const { players } = game.state;
  if (teams?.length && !isTwoHeaded(game.state))
    reject('Magic has teams only with "format: two-headed giant".', 'teams');
  if (!isTwoHeaded(game.state)) return;
  if (players.length !== 4) reject('Two-Headed Giant has four players.', 'players');
  if (teams && players[0]?.team !== players[1]?.team)
    reject('Teammates are listed side by side: the first two, and the last two.', 'teams');
  game.update({ players: players.map((player, seat) => ({ ...player, team: Math.floor(seat / 2) })) });
  game.update({ turn: teamOf(game.state, game.state.turn)[0] ?? game.state.turn });
  for (const { name } of players) {
    const [life, other = life] = teamOf(game.state, name).flatMap(
      (member) => game.setting.facts.total(member, 'life') ?? [],
    );
    if (other !== life && teamOf(game.state, name).every((member) => game.setting.facts.isStated(member, 'life')))
      reject('Teammates have one life total.', 'players', name, 'life');
    if (life !== undefined) game.updatePlayer(name, { life });
  }
}

function restorePlayer(
  game: Game,
  name: string,
  { mana = '', commanderDamage = {}, room, speed, temptations }: MagicPlayerSetup,
): void {
  if (speed) setSpeed(game, name, Math.min(speed, MAX_SPEED));
  if (speed !== undefined) game.updatePlayer(name, { isSpeedStated: true });
  if (temptations) giveRing(game, name, temptations);
  if (temptations !== undefined) game.updatePlayer(name, { areTemptationsStated: true });
  const types =
    typesOf(parseMana(mana)) ?? reject(`A mana pool is written with W, U, B, R, G and C alone, as "{R}{C}".`, 'mana');
  addToPool(
    game,
    name,
    types.map((type) => ({ options: [[type]] })),
  );
  const dealt = Object.entries(commanderDamage).map(([word, amount]) => {
    const { id } = objectNamed(game, word, 'commanderDamage');
    return isCommander(game.object(id), game.state)
      ? [id, amount]
      : reject(`"${id}" is not marked as a commander.`, 'commanderDamage');
  });
  game.updatePlayer(name, { commanderDamage: Object.fromEntries(dealt) });
  if (room === undefined) return;
  const rooms = Object.keys(ROOMS);
  game.updatePlayer(name, {
    room:
      rooms.find((one) => nameKey(one) === nameKey(room)) ??
      reject(`No dungeon has the room "${room}".${didYouMean(room, rooms)}`, 'room'),
  });
}

export function restorePlayers(game: Game, { players = [], playerCounters = {} }: MagicScenario): void {
  for (const [name, setup] of isList(players) ? [] : Object.entries(players))
    within(['players', name], () => restorePlayer(game, name, setup ?? {}));
  for (const { name, isSpeedStated } of game.state.players) {
    const speed = isSpeedStated ? 0 : answeredSpeed(name, game);
    if (speed) setSpeed(game, name, Math.min(speed, MAX_SPEED));
  }
  for (const [word, given] of Object.entries(playerCounters)) {
    const player = within(['playerCounters'], () => playerNamed(game, word, word));
    const { poison, ...own } = countersNamed(given);
    game.updatePlayer(player, { counters: { ...game.player(player).counters, ...own } });
    if (poison) updateTeam(game, player, ({ counters }) => ({ counters: { ...counters, poison } }));
  }
}
