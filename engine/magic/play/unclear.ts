import { activeRules } from '../../core/play/active';
import { doubtText } from '../../core/play/doubts';
import { fits } from '../../core/play/evaluate';
import type { MagicEvent } from './events';
import type { Game } from './state';

/** Unread words whose frame is known raise a doubt only when an event that they could bear on comes up. */
export function doubtAbout(event: MagicEvent, game: Game): void {
  for (const { rule, scope } of activeRules(game, 'unclear')) {
    if (rule.on.some((pattern) => fits(pattern, event, scope))) doubtText(scope, rule.words.text);
  }
}
