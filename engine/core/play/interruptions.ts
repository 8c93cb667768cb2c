import type { Citation } from '../result';
import type { QuestionKey } from '../scenario';
import type { Question } from './questions';

export type Path = readonly (string | number)[];

/** All that is needed of a card whose name is asked for: whether it fits some words. `key` names that among the facts. */
export interface Supposition {
  readonly key: string;
  readonly words: string;
}

/** Why a piece of work could not be finished. */
export type Interruption =
  | {
      readonly kind: 'question';
      readonly question: Question;
      readonly key: QuestionKey;
      readonly supposition?: Supposition;
    }
  | { readonly kind: 'illegal'; readonly reason: string; readonly rules: readonly Citation[] }
  | { readonly kind: 'endless'; readonly reason: string }
  | { readonly kind: 'invalid'; readonly reason: string; readonly path: Path };

/** Unwinds the work in hand, whose changes are then dropped. */
export class Interrupted extends Error {
  constructor(readonly interruption: Interruption) {
    super(interruption.kind === 'question' ? interruption.question.text : interruption.reason);
  }
}

/** The rules do not allow the step. */
export function refuse(reason: string, ...rules: readonly Citation[]): never {
  throw new Interrupted({ kind: 'illegal', reason, rules });
}

/** The scenario makes no sense. Within a step, `path` starts at that step. */
export function reject(reason: string, ...path: Path): never {
  throw new Interrupted({ kind: 'invalid', reason, path });
}

/** Runs `work`, and places any fault that it finds in the scenario under `path`. */
export function within<T>(path: Path, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Interrupted) || error.interruption.kind !== 'invalid') throw error;
    return reject(error.interruption.reason, ...path, ...error.interruption.path);
  }
}

/** Why the rules would refuse this work, if they would. It should be done on a draft. */
export function refusalOf(work: () => void): (Interruption & { readonly kind: 'illegal' }) | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Interrupted && error.interruption.kind === 'illegal') return error.interruption;
    throw error;
  }
}
