import { nameKey } from '../../core/names';
import { breach } from '../../core/play/breach';
import { ask } from '../../core/play/questions';
import { has, keywordRule } from '../keywords/meaning';
import { mentions } from '../language/searches';
import { FUSED } from '../layers/traits';
import type { Game, GameObject } from '../play/state';
import { castingCosts, isOnAdventure, type Proposal } from './ways';

/** The face or half that is played (709.3, 712.11, 715.3). */
export function faceToPlay(
  object: GameObject,
  by: string,
  { play = '', using = '', mode }: Proposal,
  game: Game,
  allowed?: readonly number[],
): number {
  const { faces, layout } = object.card;
  if (layout !== 'split' && layout !== 'modal' && layout !== 'adventure') return 0;
  const canFuse = object.zone === 'hand' && !allowed && has(game.view.traitsOf(object), 'fuse');
  if (nameKey(using) === 'fuse' && !canFuse)
    breach(game, `${object.card.name} can be fused only if it has fuse and is cast from a hand.`, keywordRule('fuse'));
  if (nameKey(using) === 'fuse') return FUSED;
  if (allowed?.length === 1) return allowed[0] ?? 0;
  const isAway = isOnAdventure(object);
  const named = (isAway ? [using] : [using, play])
    .map((word) => faces.findIndex(({ name }) => nameKey(name) === nameKey(word)))
    .find((index) => index >= 0);
  if (named !== undefined) return named;
  if (!isAway && typeof mode === 'number' && faces[mode - 1] && !mentions(faces, 'modal')) return mode - 1;
  // A step that names the card means its main face, but an effect leaves the choice open.
  const isOpen = play === '' && !isAway && faces.every(({ types }) => !types.includes('Land'));
  if (layout !== 'split' && !isOpen) return 0;
  if (object.zone === 'graveyard' && castingCosts(object, game).some(({ name }) => name === 'aftermath')) return 1;
  const names = [...faces.map(({ name }) => name), ...(canFuse ? ['Both, fused'] : [])];
  const options = names.map((label, index) => ({ value: String(index + 1), label }));
  return (
    ask(game, {
      kind: 'mode',
      by,
      source: object,
      text: `Which half of ${object.card.name} does ${by} cast?`,
      options,
    })[0] ?? 0
  );
}
