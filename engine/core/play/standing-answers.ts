import type { Dialect } from '../language/dialect';
import type { Game } from './game';
import type { Option } from './options';
import type { Question } from './questions';

/** An answer that the judge gave for each time that its question comes up in the step. */
export interface StandingAnswer {
  readonly topic: string;
  /** An option stands for its like, since the very one that was chosen may not be on offer again. */
  readonly marks: readonly string[];
}

const markOf = ({ like, value }: Option): string => like ?? value;

/** "Which resolves first?" and "Which resolves next?" are one question. */
function topicOf({ kind, source, by, text }: Question): string {
  return JSON.stringify([kind, source, by, kind === 'order' ? '' : text]);
}

export function keepAnswer<D extends Dialect>(game: Game<D>, question: Question, values: readonly string[]): void {
  const marks = values.map((value) =>
    markOf(question.options.find((one) => one.value === value) ?? { value, label: '' }),
  );
  game.updateStep({ standing: [...game.transcript.step.standing, { topic: topicOf(question), marks }] });
}

/** What each standing answer to this question would now choose, oldest first. */
export function keptAnswers<D extends Dialect>(game: Game<D>, question: Question): string[][] {
  return game.transcript.step.standing
    .filter(({ topic }) => topic === topicOf(question))
    .map(({ marks }) => marks.map((mark) => question.options.find((one) => markOf(one) === mark)?.value ?? mark));
}
