import { Interrupted } from '../core/play/interruptions';
import { type RunOptions, run } from '../core/timing/driver';
import { inRuleOrder, report } from '../core/timing/report';
import { withScenario } from './games';
import { backgroundOf, furtherCitations } from './replies/background';
import { replyTo } from './replies/replies';
import type { Outcome } from './result';
import { inEitherGame } from './result';
import { checkScenario, invalid } from './schema';
import { summarise } from './summary';
import { type GameResult, NO_LIBRARY, type Result, type Shelves } from './types';

/** Set by the build. */
declare const ENGINE_VERSION: string;

/** Rules on a scenario. The same scenario and cards always give the same result. */
export function ruleOn(input: unknown, shelves: Shelves = NO_LIBRARY, options?: RunOptions): Result {
  const checked = checkScenario(input);
  if ('status' in checked) return checked;
  try {
    return withScenario(checked, shelves, (engine, scenario, shelf) => {
      const played = run(engine, scenario, shelf, options);
      const { stopped, transcript } = played.end;
      const isSetUp = transcript.step.number === 0 && !(stopped?.by.kind === 'invalid' && stopped.by.path[0] === 'ask');
      // Unread text may have made the token, or given the cost, that a step names.
      if (stopped?.by.kind === 'invalid' && (isSetUp || stopped.transcript.doubts.length === 0)) {
        const step = transcript.step.number > 0 ? ['steps', transcript.step.number - 1] : [];
        return invalid(stopped.by.reason, [...step, ...stopped.by.path]);
      }
      const outcome = inEitherGame(report(engine, played));
      const background = backgroundOf(checked.game, engine, played, outcome);
      const answered = played.answered ?? [];
      const replies = answered.map((one) => replyTo(one, background));
      const citations = inRuleOrder([...furtherCitations(background, replies, answered), ...outcome.citations]);
      const result: Outcome = {
        ...outcome,
        ...summarise(outcome, background, replies),
        ...(scenario.ask && { replies }),
        citations,
        rules: citations.map(({ number }) => number),
        versions: { engine: ENGINE_VERSION, rules: engine.version },
      };
      return { game: checked.game, ...result } as GameResult;
    });
  } catch (error) {
    if (error instanceof Interrupted && error.interruption.kind === 'invalid') {
      return invalid(error.interruption.reason, error.interruption.path);
    }
    throw error;
  }
}
