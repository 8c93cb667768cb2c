import { playerScope } from '../../core/play/scope';
import { handleOf, playerHandle } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { has, keywordRule } from '../keywords/meaning';
import { happen } from './happening';
import type { Game } from './state';
import { reportDoing } from './triggering';

export function setDaytime(game: Game, daytime: 'day' | 'night'): boolean {
  const old = game.state.table.designations.daytime;
  if (old === daytime) return false;
  game.updatePart('designations', { daytime });
  game.log({ kind: 'effect', text: `It becomes ${daytime}.`, rules: [keywordRule('daybound')] });
  keepTime(game);
  if (old) reportDoing(game, 'see day and night change', playerHandle(game.state.turn));
  return true;
}

/** Daybound and nightbound start the cycle, and keep their permanents in step with it (702.145c-g). */
export function keepTime(game: Game): void {
  const bound = (name: 'daybound' | 'nightbound') =>
    subjectsIn(game.view, 'battlefield').filter(({ traits }) => has(traits, name));
  const { daytime } = game.state.table.designations;
  if (daytime === undefined) {
    const first = (['day', 'night'] as const).find((time) => bound(`${time}bound`).length > 0);
    if (first) setDaytime(game, first);
    return;
  }
  const outOfStep = bound(daytime === 'day' ? 'nightbound' : 'daybound').filter(
    ({ object }) => object.card.layout === 'transform',
  );
  happen(
    playerScope(game),
    outOfStep.map(({ object }) => ({ kind: 'transform', subject: handleOf(object) })),
  );
}
