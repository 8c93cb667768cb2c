import type { Dialect } from '../language/dialect';
import { unreadIn } from '../language/tree';
import { activeAbilities, activeScope } from './active';
import type { Game } from './game';
import type { Scope } from './scope';

/** Unread words make a result unsure from the moment that they could matter, and not before. */

export function doubtText<D extends Dialect>({ game, source, via }: Scope<D>, text: string): void {
  const { catalogue } = game.setting;
  game.doubt(catalogue.cardWith(text) ?? game.nameOf(via ?? source), text);
}

/** For an ability or instruction that is being used: even its targets and costs may lie in the unread part. */
export function doubtWithin<D extends Dialect>(scope: Scope<D>, tree: unknown): void {
  for (const text of unreadIn(tree)) doubtText(scope, text);
}

/** An ability whose frame is unread could be doing anything, wherever it works. */
export function doubtStanding<D extends Dialect>(game: Game<D>): void {
  for (const active of activeAbilities(game, 'unread')) doubtText(activeScope(game, active), active.ability.text);
}
