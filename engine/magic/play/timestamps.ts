import { optionFor } from '../../core/play/options';
import { ask } from '../../core/play/questions';
import { playerHandle, turnOrder } from '../../core/play/state';
import { RULES } from '../citations';
import { staticEffects } from '../layers/effects';
import { asItWouldBe, isEntering } from './entering';
import type { MagicEvent } from './events';
import type { Game } from './state';

/** Permanents that enter together get their timestamps in turn order, each player ordering their own (613.7m). */
export function inTimestampOrder(events: readonly MagicEvent[], game: Game): readonly MagicEvent[] {
  if (events.filter(isEntering).length < 2) return events;
  const makesEffect = (event: MagicEvent): boolean => {
    const { object, traits } = asItWouldBe(event, game);
    return staticEffects(object, traits).some(({ isDefining }) => !isDefining);
  };
  const contested = events.filter((event) => isEntering(event) && makesEffect(event));
  const ordered = turnOrder(game.state).flatMap((by) =>
    orderOf(
      contested.filter(({ entry }) => entry?.controller === by),
      by,
      game,
    ),
  );
  return [...events.filter((event) => !ordered.includes(event)), ...ordered];
}

function orderOf(events: readonly MagicEvent[], by: string, game: Game): MagicEvent[] {
  const waiting = [...events];
  const text = `Several permanents enter together. Which does ${by} give the earliest timestamp?`;
  return events.flatMap(() => {
    const options = waiting.map(({ subject }) => ({ ...optionFor(game, subject), alike: game.nameOf(subject) }));
    const [index = 0] = ask(game, {
      kind: 'order',
      by,
      source: playerHandle(by),
      text,
      options,
      rules: [RULES.simultaneousTimestamps],
    });
    return waiting.splice(index, 1);
  });
}
