import { subjectsIn } from '../../core/play/view';
import { keywordRule } from '../keywords/meaning';
import type { Game } from './state';

/** 702.131. */
export function ascend(game: Game, player: string): void {
  if (
    game.player(player).hasCitysBlessing ||
    subjectsIn(game.view, 'battlefield').filter(({ traits }) => traits.controller === player).length < 10
  )
    return;
  game.updatePlayer(player, { hasCitysBlessing: true });
  game.log({ kind: 'effect', text: `${player} gets the city's blessing.`, rules: [keywordRule('ascend')] });
}
