import type { Handle } from '../../core/language/dialect';
import { viewOf } from '../../core/play/scope';
import { isPlayer } from '../../core/play/state';
import { noteTotal } from '../../core/play/unstated';
import { lastKnown } from '../../core/play/view';
import type { Game, GameObject, Scope } from './state';

/** Life totals and counters as text and costs read them, where the board may have left them out. */

export function lifeOf(player: string, game: Game): number {
  noteTotal(game, player, 'life');
  return game.player(player).life;
}

/** Without a `counter`, the words are about any kind. */
export function countersOf(handle: Handle, scope: Scope, counter?: string): Readonly<Record<string, number>> {
  const view = viewOf(scope);
  if (isPlayer(handle)) return scope.game.player(handle.id).counters;
  const object = lastKnown(view, handle)?.object;
  if (object) noteCounters(object, counter, scope.game);
  return object?.status.counters ?? {};
}

export function noteCounters(
  { id, card, status }: GameObject,
  counter: string | undefined,
  game: Game,
  trials: readonly number[] = [1, 20],
): void {
  if (!status.areCountersUnstated) return;
  const kind = counter ?? '+1/+1';
  const question = `How many ${kind} counters were on ${card.name} before the first step?`;
  game.setting.facts.note({ kind: 'counters', key: `${id}: ${kind} counters`, question, trials });
}

/** The counters that the judge has given in answer to such questions. */
export function answeredCounters(id: string, game: Game): Record<string, number> {
  return Object.fromEntries(
    [...game.setting.facts.values].flatMap(([key, count]) => {
      const [, holder, kind] = /^(.*): (.+) counters$/.exec(key) ?? [];
      return holder === id && kind ? [[kind, count]] : [];
    }),
  );
}

const speedKey = (player: string): string => `${player}: speed`;

export const answeredSpeed = (player: string, game: Game): number | undefined =>
  game.setting.facts.values.get(speedKey(player));

/** A player with no speed has 0 (702.179f). */
export function speedOf(player: string, game: Game): number {
  const { speed = 0, isSpeedStated } = game.player(player);
  if (isSpeedStated) return speed;
  const question = `What was ${player}'s speed before the first step?`;
  if (game.setting.isPartial)
    game.setting.facts.note({ kind: 'counters', key: speedKey(player), question, trials: [3, 4] });
  else game.assume(`${player} starts with no speed beyond what their permanents give at once.`);
  return speed;
}

/** A number from before the first step that only the table knows. It is asked for only where it could change the result. */
export function fromBefore(
  game: Game,
  key: string,
  question: string,
  assumption: string,
  trials: readonly number[] = [1],
): number {
  const { facts } = game.setting;
  facts.note({ kind: 'total', key, question, assumption, trials });
  return facts.values.get(key) ?? 0;
}
