import type { Citation, LogEntry } from '../result';
import type { Answer, QuestionKind, StepOptions } from '../scenario';
import type { Spending } from './budget';
import type { Miss } from './missed';
import type { StandingAnswer } from './standing-answers';

/** What an entry knows beyond what a result reports. The replies read it, and nothing stores it. */
export interface Particulars {
  /** The id of the object whose instruction was being carried out. */
  readonly doer?: string;
  /** For an object's own ability that has triggered, and no delayed one: the object's id, and what it waited for. */
  readonly trigger?: { readonly of: string; readonly when: string };
  /** The id of the object whose ability this makes trigger more or less often than its event happens. */
  readonly retriggered?: string;
  readonly isCombatDamage?: boolean;
  /** For an answer to a "may". */
  readonly offer?: { readonly deed: string; readonly by: string; readonly isTaken: boolean };
  /** For a target that is, or is no longer, legal. */
  readonly target?: TargetCheck;
  /** For a condition that was not met: how things stood. */
  readonly fact?: string;
}

export interface TargetCheck {
  /** What it has to be: `a target unit with Might at most 3`. */
  readonly wanted: string;
  /** How it measures up, where that takes a number or it falls short. */
  readonly fact?: string;
  /** It fits, and something on it keeps it from being a target. */
  readonly isGuarded?: boolean;
  readonly hasLeft?: boolean;
}

export interface TranscriptEntry extends Omit<LogEntry, 'rules'>, Particulars {
  readonly rules: readonly Citation[];
}

/** Why an ability did not act. */
export interface NearMiss {
  /** What it would have acted on, or for a trigger, what has it. */
  readonly about: string;
  /** The id of the object that has the ability. */
  readonly source: string;
  readonly kind: 'trigger' | 'replacement' | 'condition' | 'sweep';
  /** In how many ways it did not fit. */
  readonly distance: number;
  readonly text: string;
  /** How things stood, where a condition was not met. */
  readonly fact?: string;
  readonly rules: readonly Citation[];
}

/** A condition on an instruction, as it was found. */
export interface Check {
  /** The id of the object that has the instruction. */
  readonly source: string;
  readonly isMet: boolean;
  /** How things stood. */
  readonly fact?: string;
}

/** Something that the engine could not work out, and that could change the answer. */
export interface Doubt {
  readonly card: string;
  readonly text: string;
}

/** The account of a run, kept apart from the position because no rule may read it. */
export interface Transcript {
  readonly log: readonly TranscriptEntry[];
  readonly assumptions: readonly string[];
  readonly doubts: readonly Doubt[];
  readonly missed: readonly Miss[];
  readonly nearMisses: readonly NearMiss[];
  readonly checks: readonly Check[];
  readonly step: StepProgress;
}

export interface GivenAnswer extends Answer {
  /** No player gave it: every answer was tried, and all came to the same. */
  readonly immaterial?: boolean;
}

export interface StepProgress {
  /** 0 before the first step. */
  readonly number: number;
  readonly options: StepOptions<string>;
  readonly answers: readonly GivenAnswer[];
  readonly standing: readonly StandingAnswer[];
  /** How many questions have come up, by source and kind. */
  readonly asked: Readonly<Record<string, number>>;
  /** The places in each `choose` list that have been used. */
  readonly spent: Readonly<Partial<Record<QuestionKind, readonly number[]>>>;
  /** How many more items the players will let resolve. */
  readonly toResolve: number;
  readonly used: Spending;
  /** The step is only being tried, to answer this kind of question. */
  readonly triedFor?: 'may' | 'cost';
  /** The total cost of the first thing that the step paid for. */
  readonly price?: QuotedCost;
}

export interface QuotedCost {
  /** As the scenario format gives it. */
  readonly value: unknown;
  readonly words: string;
  /** What it starts from, and each thing that changes it. */
  readonly working: readonly string[];
  readonly rules: readonly Citation[];
}

export function beginStep(
  number: number,
  options: StepOptions<string> & Pick<StepProgress, 'triedFor'> & { readonly resolve?: number | 'all' },
): StepProgress {
  const unlimited = options.resolve === 'all' || (options.resolve === undefined && !options.hold);
  const toResolve = unlimited ? Number.POSITIVE_INFINITY : Number(options.resolve ?? 0);
  return {
    number,
    options,
    triedFor: options.triedFor,
    answers: options.answers ?? [],
    standing: [],
    asked: {},
    spent: {},
    toResolve,
    used: { work: 0, triggerRounds: 0 },
  };
}

export const BLANK_TRANSCRIPT: Transcript = {
  log: [],
  assumptions: [],
  doubts: [],
  missed: [],
  nearMisses: [],
  checks: [],
  step: beginStep(0, {}),
};

/** All the damage that has been dealt to it, or only its combat damage. */
export function damageTo(id: string, { log }: Transcript, isCombatOnly = false): number {
  return log
    .filter(
      ({ kind, objects, isCombatDamage }) =>
        kind === 'damaged' && objects.includes(id) && (isCombatDamage || !isCombatOnly),
    )
    .reduce((sum, { amount = 0 }) => sum + amount, 0);
}
