import { z } from 'zod';
import type { LogEntry } from '../core/result';
import { GAMES, type GameResult, type Scenario } from '../scenario/types';
import type { Time } from './time';

/** A scenario, and when the judge entered each part of it. */
export interface TimedScenario {
  readonly scenario: Scenario;
  /** The board's time first, then each step's. */
  readonly enteredAt: readonly Time[];
}

/** All that a ruling needs in order to open years later, with no library and no engine. */
export interface Board extends TimedScenario {
  readonly result: GameResult;
}

const lines = z.array(z.string());

/** Checks the parts that records and reports read. The rest is kept as the engine of the day wrote it. */
export function storedBoard(time: z.ZodType<Time>): z.ZodType<Board> {
  const shape = z.strictObject({
    scenario: z.object({
      game: z.enum(GAMES),
      board: z.array(z.object({ id: z.string(), card: z.string() })).optional(),
    }),
    enteredAt: z.array(time).min(1),
    result: z.object({
      status: z.enum(['ruled', 'illegal', 'needs-choice', 'unsure']),
      summary: lines,
      assumptions: lines,
      objects: z.record(
        z.string(),
        z.object({ name: z.string(), zone: z.string(), types: lines, keywords: lines, abilities: lines }),
      ),
      log: z.array(z.object({ seq: z.int(), step: z.int(), text: z.string(), rules: lines })),
      citations: z.array(z.object({ number: z.string(), version: z.string(), summary: z.string() })),
      unread: z.array(z.object({ card: z.string(), text: z.string() })),
      derivations: z.record(z.string(), z.array(z.object({ rules: lines, changes: z.array(z.object({})) }))),
      cards: z.array(z.object({ name: z.string() })),
      versions: z.object({ engine: z.string(), rules: z.string() }),
    }),
  });
  return z.custom<Board>((value) => shape.safeParse(value).success, 'The board is incomplete');
}

/** Answering a step's questions, holding it or marking a missed trigger does not make it a new step. */
function identity(step: object): string {
  return JSON.stringify({ ...step, answers: undefined, choose: undefined, hold: undefined, miss: undefined });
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
export function timedLog({ result, enteredAt }: Board): (LogEntry & { readonly at: Time })[] {
  return result.log.map((line) => ({ ...line, at: enteredAt[line.step] ?? enteredAt[0] ?? '' }));
}
