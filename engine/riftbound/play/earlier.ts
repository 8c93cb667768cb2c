import { within } from '../../core/play/interruptions';
import { addObject, playerNamed } from '../../core/play/objects';
import { handleOf, playerHandle } from '../../core/play/state';
import type { RiftboundScenario } from '../scenario';
import type { GameEvent } from './events';
import { locationNamed } from './locations';
import { BLANK_STATUS, type Game } from './state';
import { UNNAMED_CARD } from './unnamed';

/** Writes what the players had already done into the turn's history. */
export function recallEarlier(game: Game, { thisTurn = {} }: RiftboundScenario): void {
  for (const [name, { played = 0, conquered = [], scored = [] }] of Object.entries(thisTurn)) {
    const player = within(['thisTurn'], () => playerNamed(game, name, name));
    const located = (words: readonly string[]): string[] =>
      words.map((word) => within(['thisTurn'], () => locationNamed(game, word, name)));
    const conquests = located(conquered);
    const holds = located(scored).filter((at) => !conquests.includes(at));
    if (played > 0) game.assume(`The cards that ${player} played earlier this turn have no type or cost that matters.`);
    if (holds.length > 0)
      game.assume(`${player} held, for a point, each battlefield that they scored without conquering it.`);
    const events = [
      ...holds.flatMap((at) => scoring(game, player, at, 'hold')),
      ...Array.from({ length: played }, () => playing(game, player)).flat(),
      ...conquests.flatMap((at) => scoring(game, player, at, 'conquer')),
    ];
    game.update({ history: [...game.state.history, ...events] });
  }
}

/** The units that are there as the scenario starts are taken to be those that scored. */
function scoring(game: Game, player: string, at: string, how: 'conquer' | 'hold'): GameEvent[] {
  return [
    { kind: 'gainPoint', subject: playerHandle(player), player, amount: 1, how },
    { kind: 'score', subject: { id: at, incarnation: 1 }, at, player, how, seenIn: game.view },
  ];
}

function playing(game: Game, player: string): GameEvent[] {
  const card = addObject(game, {
    card: UNNAMED_CARD,
    origin: 'hidden',
    owner: player,
    zone: 'gone',
    status: BLANK_STATUS,
  });
  const event = { subject: handleOf(card), player, moment: card.timestamp };
  return [
    { kind: 'finalize', ...event },
    { kind: 'played', ...event },
  ];
}
