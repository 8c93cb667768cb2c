import type { Dialect } from '../language/dialect';
import type { Citation } from '../result';
import type { Game } from './game';
import { refuse } from './interruptions';

/** Refuses the step, unless the judge says that it happened anyway: then the game goes on as the players played it. */
export function breach<D extends Dialect>(game: Game<D>, reason: string, ...rules: readonly Citation[]): void {
  if (!game.transcript.step.options.anyway) refuse(reason, ...rules);
  game.log({ kind: 'breach', text: `${reason} It happened anyway.`, rules });
}
