import { digest } from '../digest';
import type { Action } from '../language/abilities';
import type { Dialect, Handle } from '../language/dialect';
import type { Citation } from '../result';
import type { Answer, QuestionKey, QuestionKind } from '../scenario';
import type { Game } from './game';
import { Interrupted } from './interruptions';
import type { Option } from './options';
import { oneOfEach, withDistinctValues } from './options';
import type { Scope } from './scope';
import { listedFirst, shorthandAnswer } from './shorthand';
import { keepAnswer, keptAnswers } from './standing-answers';

export const JUDGE = 'judge';

export interface Question {
  readonly kind: QuestionKind;
  /** A player, or `JUDGE`. */
  readonly by: string;
  readonly source: Handle;
  /** A plain sentence that names who chooses. */
  readonly text: string;
  readonly options: readonly Option[];
  /** How many values the answer holds: one by default. A division holds one for each point. */
  readonly min?: number;
  readonly max?: number;
  /** The answer may be a word that is not among the options. */
  readonly open?: boolean;
  /** An open answer is a whole number. */
  readonly isNumber?: boolean;
  /** Rules out answers that break a condition on the whole, such as a limit on total Might. */
  readonly allows?: (values: readonly string[]) => boolean;
  /** That condition as a sentence, which is added to the question when an answer has broken it. */
  readonly constraint?: string;
  readonly rules?: readonly Citation[];
  /** For a "may", what is offered. */
  readonly offer?: string;
  /** How many orders there are, where this question is the first of several that settle one. */
  readonly orders?: number;
}

/** Puts a question, and gives the places of the chosen options. */
export function ask<D extends Dialect>(game: Game<D>, question: Question): number[] {
  const options = withDistinctValues(question.options);
  return askValues(game, { ...question, options }).map((value) => options.findIndex((one) => one.value === value));
}

/** Puts a question, and gives the chosen values. Unanswered, it interrupts the work: the engine never chooses. */
export function askValues<D extends Dialect>(game: Game<D>, asked: Question): readonly string[] {
  const decider = game.rules.deciderFor?.(asked.by, game.state);
  const controlled = decider && { by: decider, text: `${asked.text} ${decider} decides for ${asked.by}.` };
  const question = { ...asked, ...controlled, options: oneOfEach(asked.options, 'alike') };
  const answers = possibleAnswers(question, 1);
  // A step that is only tried has to account for each of its choices, even a forced one.
  if (answers && game.transcript.step.triedFor === 'may') shorthandAnswer(game, question);
  if (answers) return answers[0] ?? [];

  const { step } = game.transcript;
  const source = game.labelOf(question.source);
  const counter = `${question.kind} ${source}`;
  const occurrence = (step.asked[counter] ?? 0) + 1;
  const key = { source, kind: question.kind, occurrence, fingerprint: fingerprintOf(question) };
  game.updateStep({ asked: { ...step.asked, [counter]: occurrence } });
  const tried = step.answers.filter((answer) => isFor(key, answer));
  const given = tried.findLast((answer) => isAnswer(question, answer.values));
  const values = given?.values ?? shorthandAnswer(game, question);
  if (!values || !isAnswer(question, values)) {
    const listed = listedFirst(game, question);
    const left = { ...question, options: oneOfEach(listed.length > 0 ? listed : question.options, 'like') };
    const known = keptAnswers(game, left).find((kept) => isAnswer(left, kept)) ?? firstOfLike(game, left);
    if (known) return known;
    throw new Interrupted({ kind: 'question', question: askedAgain(left, values ?? tried.at(-1)?.values), key });
  }
  if (given?.standing) keepAnswer(game, question, values);

  const labels = values.map((value) => question.options.find((one) => one.value === value)?.label ?? value);
  const answer = labels.join(', ') || 'None';
  const each = given?.standing ? ', each time' : '';
  const text = `${question.text} ${given?.immaterial ? 'It makes no difference.' : `${answer}${each}.`}`;
  const { offer: deed, by, rules } = question;
  const offer = deed === undefined || given?.immaterial ? undefined : { deed, by, isTaken: values[0] === 'yes' };
  game.log({ kind: given?.immaterial ? 'immaterial' : 'chose', source: question.source, text, rules, offer });
  return values;
}

/**
 * Covers who is asked what, and the meaning of each numbered option. Other options name themselves, so an answer
 * outlasts a change to the rest of them. The letter keeps YAML from reading it as a number.
 */
function fingerprintOf({ by, text, options }: Question): string {
  const numbered = options.filter(({ value, label }) => /^\d+$/.test(value) && label !== value);
  return `q${digest(JSON.stringify([by, text, numbered.map(({ value, label }) => [value, label])])).slice(0, 10)}`;
}

function isFor(key: QuestionKey, { source, kind, occurrence, fingerprint = key.fingerprint }: Answer): boolean {
  return source === key.source && kind === key.kind && occurrence === key.occurrence && fingerprint === key.fingerprint;
}

/** Like effects need no order, though a response could tell which of them waits on top. */
function firstOfLike<D extends Dialect>(game: Game<D>, { options: [only, other] }: Question): string[] | undefined {
  if (!only?.like || other) return undefined;
  if (Number.isFinite(game.transcript.step.toResolve))
    game.assume('Like effects of like sources were ordered as those sources were entered.');
  return [only.value];
}

/** Says why an answer that broke the question's condition was not taken. One that is merely stale needs no word. */
function askedAgain(question: Question, refused: readonly string[] | undefined): Question {
  if (!refused || !isAnswer({ ...question, allows: undefined }, refused)) return question;
  const { text, constraint = 'The rules do not allow the answer that was given.' } = question;
  return { ...question, text: `${text} ${constraint}` };
}

function isAnswer(question: Question, values: readonly string[]): boolean {
  const { kind, options, min = 1, max = min, open, allows } = question;
  if (values.length < min || values.length > max) return false;
  if (kind !== 'divide' && new Set(values).size < values.length) return false;
  if (!open && !values.every((value) => options.some((option) => option.value === value))) return false;
  return allows?.(values) ?? true;
}

const MAX_TRIED = 20_000;

/** Every answer to a question, or undefined where there are more than `most`. */
export function possibleAnswers(question: Question, most: number): string[][] | undefined {
  const { kind, options, min = 1, max = min } = question;
  if (question.open) return undefined;
  const found: string[][] = [];
  let tried = 0;
  const extend = (values: string[], from: number): boolean => {
    if (values.length >= min && isAnswer(question, values)) found.push(values);
    if (found.length > most || ++tried > MAX_TRIED) return false;
    if (values.length >= max || (kind !== 'divide' && values.length + options.length - from < min)) return true;
    return options
      .slice(from)
      .every(({ value }, offset) => extend([...values, value], from + offset + (kind === 'divide' ? 0 : 1)));
  };
  return extend([], 0) ? found : undefined;
}

/** The same, in the order in which to try them. The first is the one that is shown, and nobody has said that an offer was taken. */
export function answersToTry(question: Question, most: number): string[][] | undefined {
  return possibleAnswers(question, most)?.toSorted((a, b) => Number(b[0] === 'no') - Number(a[0] === 'no'));
}

/** Asks whether a player takes up a "may" or an optional cost. `offer` is an instruction: "draw a card". */
export function askMay<D extends Dialect>(scope: Scope<D>, by: string, offer: string): boolean {
  const source = scope.via ?? scope.source;
  const text = `${scope.game.nameOf(source)} offers: ${offer}. Does ${by} take it?`;
  const options = [
    { value: 'yes', label: 'Yes' },
    { value: 'no', label: 'No' },
  ];
  return askValues(scope.game, { kind: 'may', by, source, text, options, offer })[0] === 'yes';
}

/** Asks for modes, and gives their places in the order in which they are printed. */
export function askModes<D extends Dialect>(
  { game, source, via }: Scope<D>,
  by: string,
  modes: readonly Action<D>[],
  min: number,
  max: number,
): number[] {
  const options = modes.map((mode, index) => ({ value: String(index + 1), label: game.rules.say.action(mode) }));
  const text = `What does ${by} choose for ${game.nameOf(via ?? source)}?`;
  return ask(game, { kind: 'mode', by, source: via ?? source, text, options, min, max }).sort((a, b) => a - b);
}
