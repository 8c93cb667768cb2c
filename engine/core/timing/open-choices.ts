import { listOf } from '../describer/english';
import type { Dialect } from '../language/dialect';
import { canonical } from '../language/tree';
import type { Interruption } from '../play/interruptions';
import { answersToTry } from '../play/questions';
import type { Answer, Answers } from '../scenario';
import type { Run } from './driver';
import type { ScenarioOf } from './engine';

/** Follows the choices that a scenario leaves open, to find whether its replies depend on them. */

const MAX_ANSWERS = 32;
/** Where the answers on one path multiply past this, the effort would run out before all were tried. */
const MAX_WAYS = 400;

export type Tried = ReadonlyMap<string, number>;

/** One way in which the players could have chosen, and the unstated facts could be. */
export interface Way {
  readonly choices: readonly { readonly step: number; readonly answer: Answer }[];
  readonly tried: Tried;
  /** What it takes for granted. */
  readonly words: readonly string[];
}

export const GIVEN: Way = { choices: [], tried: new Map(), words: [] };

export interface Ending<D extends Dialect> {
  readonly way: Way;
  readonly run: Run<D>;
}

export function withChoices<D extends Dialect, S extends ScenarioOf<D>>(scenario: S, choices: Way['choices']): S {
  const answering = <Holder extends Answers>(holder: Holder, number: number): Holder => ({
    ...holder,
    answers: [...(holder.answers ?? []), ...choices.flatMap(({ step, answer }) => (step === number ? answer : []))],
  });
  return { ...answering(scenario, 0), steps: scenario.steps?.map((step, index) => answering(step, index + 1)) };
}

/** The ways on from a question, or nothing where they cannot all be listed. The first is the one that is shown. */
function forksOf(way: Way, step: number, by: Extract<Interruption, { kind: 'question' }>): Way[] | undefined {
  const { key, question, supposition } = by;
  if (supposition)
    return [0, 1].map((fits) => ({
      ...way,
      tried: new Map(way.tried).set(supposition.key, fits),
      words: [...way.words, `${supposition.words} The board is shown for one that ${fits ? 'fits' : 'does not fit'}.`],
    }));
  const isAskedAgain = way.choices.some(
    (one) => one.step === step && canonical({ ...one.answer, values: [] }) === canonical({ ...key, values: [] }),
  );
  if (isAskedAgain) return undefined;
  return answersToTry(question, MAX_ANSWERS)?.map((values) => {
    const labels = values.map((value) => question.options.find((one) => one.value === value)?.label ?? value);
    return {
      ...way,
      choices: [...way.choices, { step, answer: { ...key, values } }],
      words: [...way.words, `${question.text} The board is shown for “${listOf([...new Set(labels)]) || 'None'}”.`],
    };
  });
}

/**
 * Every ending from here, if `isAlike` passes each of them. A way in which a step could not have been taken is not the
 * one that was taken, and is left out. `replay` gives nothing once its effort is spent.
 */
export function alikeEndings<D extends Dialect>(
  start: Ending<D>,
  replay: (way: Way) => Run<D> | undefined,
  isAlike: (run: Run<D>) => boolean,
): Ending<D>[] | undefined {
  const endings: Ending<D>[] = [];
  const follow = ({ way, run }: Ending<D>, width: number): boolean => {
    const { stopped, transcript } = run.end;
    if (stopped?.by.kind === 'illegal') return true;
    if (stopped?.by.kind !== 'question') {
      endings.push({ way, run });
      return run.answered !== undefined && isAlike(run);
    }
    const forks = forksOf(way, transcript.step.number, stopped.by);
    if (!forks || width * forks.length > MAX_WAYS) return false;
    return forks.every((fork) => {
      const next = replay(fork);
      return next !== undefined && follow({ way: fork, run: next }, width * forks.length);
    });
  };
  return follow(start, 1) ? endings : undefined;
}
