import { activeRules } from '../../core/play/active';
import { doubtText } from '../../core/play/doubts';
import { fits } from '../../core/play/evaluate';
import type { MagicEvent } from './events';
import type { Game, Scope } from './state';

/** Unread words whose frame is known raise a doubt only when an event that they could bear on comes up. */
export function doubtAbout(event: MagicEvent, game: Game): void {
  for (const { rule, scope } of activeRules(game, 'unclear')) {
    if (rule.on.some((pattern) => fits(pattern, event, scope))) doubtText(scope, rule.words.text);
  }
}

const MOST = 200;

/** How many of these to work out one by one. Past the limit the answer is unsure. */
export function withinLimit(amount: number, things: string, { game, source }: Scope): number {
  if (amount > MOST)
    game.doubt(game.nameOf(source), `${amount} ${things} are more than the ${MOST} that can be worked out.`);
  return Math.max(0, Math.min(amount, MOST));
}
