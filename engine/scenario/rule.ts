import { Interrupted } from '../core/play/interruptions';
import { gameOf } from '../core/timing/context';
import { type RunOptions, run } from '../core/timing/driver';
import { report, reportBoard } from '../core/timing/report';
import { withScenario } from './games';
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
      // Unread text may have made the token, or given the cost, that a step names.
      if (stopped?.by.kind === 'invalid' && (transcript.step.number === 0 || stopped.transcript.doubts.length === 0)) {
        const step = transcript.step.number > 0 ? ['steps', transcript.step.number - 1] : [];
        return invalid(stopped.by.reason, [...step, ...stopped.by.path]);
      }
      const outcome = inEitherGame(report(engine, played));
      const summary = summarise(outcome, inEitherGame(reportBoard(engine, gameOf(played.start))));
      const result: Outcome = { ...outcome, summary, versions: { engine: ENGINE_VERSION, rules: engine.version } };
      return { game: checked.game, ...result } as GameResult;
    });
  } catch (error) {
    if (error instanceof Interrupted && error.interruption.kind === 'invalid') {
      return invalid(error.interruption.reason, error.interruption.path);
    }
    throw error;
  }
}
