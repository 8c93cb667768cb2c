import type { BoardState } from './result';
import type { GameResult, Scenario } from './types';

export interface Difference {
  /** An object's or player's name, or "The ruling". */
  readonly subject: string;
  readonly trait: string;
  readonly before: string;
  readonly after: string;
}

export interface PossibleOutcome {
  /** Each question on the way here, with its answer. */
  readonly choices: readonly string[];
  /** With those answers filled in. */
  readonly scenario: Scenario;
  readonly result: GameResult;
  /** What sets it apart from the other outcomes. */
  readonly differences: readonly string[];
}

export interface Outcomes {
  readonly outcomes: readonly PossibleOutcome[];
  /** False where the budget, or a question with too many answers, cut the search short. */
  readonly complete: boolean;
}

export interface OtherOrder {
  readonly description: string;
  readonly scenario: Scenario;
  /** How it ends differently from the order that was entered. */
  readonly differences: readonly string[];
}

export interface OrderVerdict {
  readonly matters: boolean;
  /** What to ask the players. */
  readonly questions: readonly string[];
  /** One order for each other result. */
  readonly orders: readonly OtherOrder[];
  /** The cards and steps whose places were changed. */
  readonly pieces: readonly string[];
  readonly tried: number;
  /** False where there were too many orders to try them all. */
  readonly complete: boolean;
  /** True where a run stopped at a question, so that the orders were compared only up to it. */
  readonly unanswered: boolean;
}

/** The board once the log has reached `seq`. */
export interface TimelineMoment extends BoardState {
  readonly seq: number;
  /** The statechart's state. */
  readonly state: string;
}
