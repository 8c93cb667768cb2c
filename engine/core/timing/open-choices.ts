import { listOf } from '../describer/english';
import type { Dialect } from '../language/dialect';
import { canonical } from '../language/tree';
import { possibleAnswers } from '../play/questions';
import type { Answer, Answers } from '../scenario';
import type { Run } from './driver';
import type { ScenarioOf } from './engine';

/** Follows the choices that a scenario leaves open, to find whether its replies depend on them. */

/** About a second, in the units of `Players.effort`. Past it, a choice is taken to matter. */
const MAX_EFFORT = 200_000;
const MAX_ANSWERS = 32;

/** One way in which the players could have chosen, and the run that it gives. */
export interface Way<D extends Dialect> {
  readonly run: Run<D>;
  readonly choices: readonly { readonly step: number; readonly answer: Answer; readonly words: string }[];
}

export function withChoices<D extends Dialect, S extends ScenarioOf<D>>(scenario: S, choices: Way<D>['choices']): S {
  const answering = <Holder extends Answers>(holder: Holder, number: number): Holder => ({
    ...holder,
    answers: [...(holder.answers ?? []), ...choices.flatMap(({ step, answer }) => (step === number ? answer : []))],
  });
  return { ...answering(scenario, 0), steps: scenario.steps?.map((step, index) => answering(step, index + 1)) };
}

/** Every way on from an open choice, if all of them give the same replies. */
export function alikeWays<D extends Dialect>(
  start: Way<D>,
  replay: (way: Way<D>) => Run<D>,
  replies: (run: Run<D>) => string,
): Way<D>[] | undefined {
  const ways: Way<D>[] = [];
  const outcomes = new Set<string>();
  let effort = 0;
  const follow = (way: Way<D>): boolean => {
    const { stopped, transcript } = way.run.end;
    // A choice with which the step could not have been taken is not the one that was made.
    if (stopped?.by.kind === 'illegal' && way !== start) return true;
    if (stopped?.by.kind !== 'question') {
      ways.push(way);
      return way.run.answered !== undefined && (way === start || outcomes.add(replies(way.run)).size === 1);
    }
    const { key, question } = stopped.by;
    const step = transcript.step.number;
    const isAskedAgain = way.choices.some(
      (one) => one.step === step && canonical({ ...one.answer, values: [] }) === canonical({ ...key, values: [] }),
    );
    // The first way is the one that is shown, and an offer that nobody mentioned was likelier declined.
    const answers = isAskedAgain
      ? undefined
      : possibleAnswers(question, MAX_ANSWERS)?.toSorted((a, b) => Number(b[0] === 'no') - Number(a[0] === 'no'));
    return (
      answers?.every((values) => {
        if (effort > MAX_EFFORT) return false;
        const labels = values.map((value) => question.options.find((one) => one.value === value)?.label ?? value);
        const words = `${question.text} The board is shown for “${listOf([...new Set(labels)]) || 'None'}”.`;
        const next = { ...way, choices: [...way.choices, { step, answer: { ...key, values }, words }] };
        const run = replay(next);
        effort += run.effort;
        return follow({ ...next, run });
      }) ?? false
    );
  };
  return follow(start) && ways.length > 0 ? ways : undefined;
}
