import type { Handle } from '../../core/language/dialect';
import { optionAnswer } from '../../core/play/shorthand';
import type { Choose } from '../../core/scenario';
import type { Game } from './state';

/** Whether the step's shorthand takes up, or turns down, this card's options. */
export function isListed(list: 'accept' | 'decline', source: Handle, by: string, game: Game): boolean {
  return optionAnswer(game, source, by) === list;
}

/** Puts further answers ahead of those in the step's `choose`. */
export function withChoices(game: Game, added: Pick<Choose, 'name' | 'pick' | 'accept'>): void {
  const { options } = game.transcript.step;
  const lists = (['name', 'pick', 'accept'] as const).flatMap((list) =>
    added[list] ? [[list, [...added[list], ...(options.choose?.[list] ?? [])]]] : [],
  );
  game.updateStep({ options: { ...options, choose: { ...options.choose, ...Object.fromEntries(lists) } } });
}
