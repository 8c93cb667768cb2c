import { diffArrays } from 'diff';
import { groupBy } from '../groups';
import type { Obstacle, SentenceReading } from '../result';
import { reachOf } from './grammar';
import { type Attempt, listening } from './listener';
import { sentencesOf, wordsIn, wordsOf } from './tokens';

/** Works out why text is unread, by reading its card again. Text that is read costs nothing. */

/** The sentences of a card, each unread one with its obstacle. `read` must not answer from a cache. */
export function withObstacles(
  sentences: readonly SentenceReading[],
  read: () => readonly SentenceReading[],
): readonly SentenceReading[] {
  if (sentences.every(({ reading }) => reading !== null)) return sentences;
  const attempts: Attempt[] = [];
  let forks = 0;
  const choose = (count: number): undefined => {
    forks = Math.max(forks, count);
  };
  listening({ hear: (attempt) => attempts.push(attempt), choose }, read);
  const guesses = Array.from({ length: Math.min(forks, MAX_GUESSES) }, (_, index) =>
    listening({ choose: (count) => Math.min(index, count - 1) }, read),
  );
  const tried = attemptsOn([...new Set(sentences.flatMap(({ text }) => partsOf(text)))], attempts);
  return sentences.map((one) =>
    one.reading === null ? { ...one, obstacle: ambiguity(one.text, guesses) ?? stop(one.text, tried) } : one,
  );
}

const MAX_GUESSES = 4;
/** A reader respells some words before parsing them. An attempt that shares less with a sentence was not on it. */
const LEAST_SHARED = 0.6;
const WORDS_QUOTED = 4;

/** What the text comes to when the reader is made to take each meaning in turn. */
function ambiguity(text: string, guesses: readonly (readonly SentenceReading[])[]): Obstacle | undefined {
  const readings = guesses.flatMap((guess) => {
    const same = guess.filter((one) => one.text.includes(text) || text.includes(one.text));
    return same.length > 0 && same.every(({ reading }) => reading) ? same.map(({ reading }) => reading).join(' ') : [];
  });
  const meanings = [...new Set(readings)].slice(0, 2);
  return meanings.length > 0
    ? { kind: 'ambiguous', message: 'It can be taken in more than one way.', meanings }
    : undefined;
}

function stop(text: string, tried: ReadonlyMap<string, readonly Attempt[]>): Obstacle {
  for (const part of partsOf(text)) {
    const attempts = tried.get(part) ?? [];
    if (attempts.length === 0 || attempts.some((one) => one.meanings.length > 0 && ends(part, one))) continue;
    const words = wordsIn(part);
    const reached = words[Math.max(...attempts.map((one) => reachIn(part, one)))];
    if (!reached || reached[0] === '.')
      return { kind: 'incomplete', message: `The words are known, but make no whole sentence: “${part}”` };
    const at = text.indexOf(part) + startOfSymbol(part, reached.index);
    const rest = text.slice(at);
    const quoted = rest.split(/\s+/).slice(0, WORDS_QUOTED + 1);
    const message = `Reading stopped at “${quoted.slice(0, WORDS_QUOTED).join(' ')}${quoted.length > WORDS_QUOTED ? '…' : ''}”`;
    return { kind: 'stopped', message, rest };
  }
  return {
    kind: 'unconnected',
    message:
      'No one word is at fault. It may be unclear what a word such as “it” stands for, or how the parts connect.',
  };
}

function partsOf(text: string): string[] {
  return text.split('\n').flatMap(sentencesOf);
}

/** A word that is part of a symbol, as in `{T}`, is quoted with all of it. */
function startOfSymbol(text: string, index: number): number {
  return /[\s,.]/.test(text.charAt(index)) ? index : text.lastIndexOf(' ', index) + 1;
}

const lowered = (text: string): string[] => wordsOf(text.toLowerCase());
const isWord = (token: string): boolean => /[\p{L}\d]/u.test(token);

/** Each attempt goes to the sentences that have the most of its words. */
function attemptsOn(parts: readonly string[], attempts: readonly Attempt[]): Map<string, Attempt[]> {
  const tried = new Map(parts.map((part): [string, Attempt[]] => [part, []]));
  const wordsOfParts = parts.map(lowered);
  for (const [text, same] of groupBy(attempts, (attempt) => attempt.text)) {
    const words = lowered(text).filter(isWord);
    const shared = wordsOfParts.map(
      (own) => diffArrays(own, words).flatMap((run) => (run.added || run.removed ? [] : run.value)).length,
    );
    const needed = Math.max(...shared, LEAST_SHARED * words.length, 1);
    for (const [index, part] of parts.entries()) if (shared[index] === needed) tried.get(part)?.push(...same);
  }
  return tried;
}

/** Whether no word of the sentence comes after those that were attempted. */
function ends(part: string, { text }: Attempt): boolean {
  const [first, second] = diffArrays(lowered(part).toReversed(), lowered(text).toReversed());
  return !first?.removed || !first.value.some(isWord) || second?.added === true;
}

/** The place, among the sentence's own words, of the first that the attempt did not get past. */
function reachIn(part: string, { grammar, text }: Attempt): number {
  let left = reachOf(grammar, text);
  let place = 0;
  let respelt = 0;
  for (const { added, removed, count } of diffArrays(lowered(part), lowered(text))) {
    if (removed) respelt = count;
    else if (left < count) return added ? place : place + respelt + left;
    else [left, place, respelt] = [left - count, place + respelt + (added ? 0 : count), 0];
  }
  return place;
}
