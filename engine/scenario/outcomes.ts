import { possibleAnswers } from '../core/play/questions';
import { playerHandle } from '../core/play/state';
import type { Choice } from '../core/result';
import type { Answers } from '../core/scenario';
import { differences, distinguishing } from './differences';
import type { Outcomes, PossibleOutcome } from './explore-types';
import { ruleOn } from './rule';
import type { Scenario, Shelves } from './types';

const MAX_RUNS = 400;

/** Follows every answer to every open question, and gives the distinct results, choosing none. */
export function outcomes(start: Scenario, shelves: Shelves): Outcomes {
  const found: Omit<PossibleOutcome, 'differences'>[] = [];
  const queue: { scenario: Scenario; choices: string[]; answered?: string }[] = [{ scenario: start, choices: [] }];
  let complete = true;
  for (const [runs, { scenario, choices, answered }] of queue.entries()) {
    if (runs >= MAX_RUNS) break;
    const result = ruleOn(scenario, shelves);
    if (result.status === 'invalid') continue;
    const { choice } = result;
    const asked = choice && JSON.stringify([choice.step, choice.key]);
    // The same question again means that the engine would not take that answer.
    if (asked && asked === answered) continue;
    const answers = choice && answersTo(choice);
    if (choice && answers) {
      for (const values of answers) {
        const said = `${choice.question} ${answerText(choice, values)}.`;
        queue.push({ scenario: withAnswer(scenario, choice, values), choices: [...choices, said], answered: asked });
      }
    } else if (choice) {
      complete = false;
    } else if (found.every((other) => differences(other.result, result).length > 0)) {
      found.push({ choices, scenario, result });
    }
  }
  const results = found.map(({ result }) => result);
  return {
    outcomes: found.map((outcome) => ({ ...outcome, differences: distinguishing(outcome.result, results) })),
    complete: complete && queue.length <= MAX_RUNS,
  };
}

function answerText({ key, labels, options }: Choice, values: readonly string[]): string {
  const shares = options.map((option) => `${values.filter((value) => value === option).length} to ${labels[option]}`);
  return (key.kind === 'divide' ? shares : values.map((value) => labels[value])).join(', ') || 'None';
}

function answersTo({ key, by, question, options, min, max, open }: Choice): string[][] | undefined {
  const listed = options.map((value) => ({ value, label: value }));
  return possibleAnswers(
    { kind: key.kind, by, source: playerHandle(by), text: question, options: listed, min, max, open },
    MAX_RUNS,
  );
}

function withAnswer(scenario: Scenario, { step, key }: Choice, values: readonly string[]): Scenario {
  const answer = <T extends Answers>(holder: T): T => ({
    ...holder,
    answers: [...(holder.answers ?? []), { ...key, values }],
  });
  if (step === 0) return answer(scenario);
  return {
    ...scenario,
    steps: scenario.steps?.map((one, index) => (index + 1 === step ? answer(one) : one)),
  } as Scenario;
}
