import type { AnyMachineSnapshot } from 'xstate';
import type { Dialect } from '../language/dialect';
import { canonical } from '../language/tree';
import type { Question } from '../play/questions';
import { answersToTry } from '../play/questions';
import type { Play } from './context';
import { playOf } from './context';
import type { ScenarioOf } from './engine';
import type { Players } from './players';

/** Tries a step that a question puts, down every way in which it could be taken. Nothing that it does is kept. */

/** Where a way of taking the step ends, with what it gives; or a question that has to be answered first. */
export type Trial<D extends Dialect, Value> = { readonly play: Play<D> } & (
  | { readonly value: Value }
  | { readonly isOpen: true }
);

export interface Search<D extends Dialect, Value> {
  /** The value, once a way has got far enough to give it. */
  outcomeOf(play: Play<D>): { readonly value: Value } | undefined;
  /** The one of these that stands for them all, where the answers to a question do not have to agree. */
  prefer?(trials: readonly Trial<D, Value>[], question: Question): Trial<D, Value> | undefined;
  /** No further answer to this question can do better. */
  isEnough?(trial: Trial<D, Value>, question: Question): boolean;
}

const MAX_ANSWERS = 200;
/** About a second, in the units of `Players.effort`. */
const MAX_EFFORT = 250_000;
const NUMBERS = Array.from({ length: 21 }, (_, number) => [String(number)]);

function answersTo(question: Question): string[][] | undefined {
  const isNumber =
    question.open &&
    question.kind === 'name' &&
    question.options.length === 0 &&
    question.allows?.(['0']) &&
    !question.allows(['x']);
  return isNumber ? NUMBERS : answersToTry(question, MAX_ANSWERS);
}

export function explore<D extends Dialect, S extends ScenarioOf<D>, Value>(
  players: Players<D, S>,
  from: AnyMachineSnapshot,
  search: Search<D, Value>,
  seen: Play<D>[],
  limit: number = players.effort + MAX_EFFORT,
): Trial<D, Value> {
  const play: Play<D> = playOf(from);
  const found = search.outcomeOf(play);
  const open = { play, isOpen: true } as const;
  seen.push(play);
  if (found) return { play, ...found };
  if (play.stopped?.by.kind !== 'question') return open;
  const { question, key } = play.stopped.by;
  const trials: Trial<D, Value>[] = [];
  for (const values of answersTo(question) ?? []) {
    if (players.effort > limit) return open;
    const trial = explore(
      players,
      players.send(from, { type: 'answer', answer: { ...key, values, immaterial: true } }),
      search,
      seen,
      limit,
    );
    if (search.isEnough?.(trial, question)) return trial;
    trials.push(trial);
  }
  const [first] = trials;
  const outcomes = new Set(trials.map((trial) => ('value' in trial ? canonical(trial.value) : 'open')));
  return search.prefer?.(trials, question) ?? (first && outcomes.size === 1 ? first : open);
}
