import { z } from 'zod';
import type { LogEntry } from '../core/result';
import { GAMES, type GameResult, type Scenario } from '../scenario/types';
import { answerSchema, type SavedAnswer, shownResult } from './answer';
import type { Time } from './time';

/** A scenario, and when the judge entered each part of it. */
export interface TimedScenario {
  readonly scenario: Scenario;
  /** The board's time first, then each step's. */
  readonly enteredAt: readonly Time[];
}

/** All that a ruling needs in order to open years later, with no library and no engine. */
export interface Board extends TimedScenario {
  readonly answer: SavedAnswer;
}

export const resultOf = ({ scenario, answer }: Board): GameResult => shownResult(scenario.game, answer);

/** Checks the parts of the scenario that records and reports read. The engine checks the rest when it is run again. */
export function storedBoard(time: z.ZodType<Time>): z.ZodType<Board> {
  const shape = z.strictObject({
    scenario: z.object({
      game: z.enum(GAMES),
      board: z.array(z.object({ id: z.string(), card: z.string() })).optional(),
    }),
    enteredAt: z.array(time).min(1),
    answer: answerSchema,
  });
  return z.custom<Board>((value) => shape.safeParse(value).success, 'The board is incomplete');
}

/** Answering a step's questions, holding it or marking a missed trigger does not make it a new step. */
function identity(step: object): string {
  return JSON.stringify({
    ...step,
    answers: undefined,
    choose: undefined,
    hold: undefined,
    miss: undefined,
    anyway: undefined,
  });
}

/** Follows an edit: a step keeps its time wherever it moves, and a new or changed one is timed now. */
export function retime(previous: TimedScenario | null, scenario: Scenario, now: Time): TimedScenario {
  const [boardTime = now, ...stepTimes] = previous?.enteredAt ?? [];
  const earlier = (previous?.scenario.steps ?? []).map((step, index) => ({
    key: identity(step),
    at: stepTimes[index],
  }));
  const times = (scenario.steps ?? []).map((step) => {
    const index = earlier.findIndex(({ key }) => key === identity(step));
    return index < 0 ? now : (earlier.splice(index, 1)[0]?.at ?? now);
  });
  return { scenario, enteredAt: [boardTime, ...times] };
}

/** The effect log, each line with the time at which its step was entered. */
export function timedLog(result: GameResult, enteredAt: readonly Time[]): (LogEntry & { readonly at: Time })[] {
  return result.log.map((line) => ({ ...line, at: enteredAt[line.step] ?? enteredAt[0] ?? '' }));
}
