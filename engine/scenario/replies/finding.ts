import type { NearMiss, TranscriptEntry } from '../../core/play/transcript';
import type { Citation } from '../../core/result';
import type { BoardState } from '../result';
import type { AnyObject } from '../traits';
import type { GameName } from '../types';
import { inThirdPerson } from './person';
import { inOwnWords, withFact } from './quoting';
import type { Reason, RunRecord } from './telling';

/** What every kind of reply is made from. */

/** What a reply can draw on. */
export interface Background extends RunRecord {
  readonly game: GameName;
  readonly start: BoardState;
  readonly turn: string;
  readonly nearMisses: readonly NearMiss[];
  /** The sentences of a card's text. */
  textOf(card: string): readonly string[];
  /** Any object, even one that the result leaves out. */
  objectOf(id: string): AnyObject;
  /** Each time that one of its abilities triggered. */
  triggered(id: string): readonly TranscriptEntry[];
  /** What its triggered abilities wait for, in words. */
  triggersOf(id: string): readonly string[];
  /** The name of what a step's word means. */
  nameOf(word: string): string;
}

export interface Finding {
  readonly sentence: string;
  readonly reason: Reason;
  /** The answer, where the question was one of yes or no. */
  readonly isSo?: boolean;
}

const numbers = (citations: readonly Citation[] = []): string[] => citations.map(({ number }) => number);
export const plain = (text: string, ...rules: readonly Citation[]): Reason => ({ text, rules: numbers(rules) });

/** The nearest of these misses. A card's "you" is its controller. */
export function nearest(misses: readonly NearMiss[], background: Background): Reason | undefined {
  // An effect that was only ever about some other object is no near miss.
  const [miss] = misses
    .filter(({ kind, text }) => kind !== 'replacement' || !/, and here it is |the one that it means/.test(text))
    .toSorted((a, b) => a.distance - b.distance);
  const source = background.objects[miss?.source ?? ''];
  const controller = source?.controller ?? source?.owner;
  if (!miss) return undefined;
  const text = withFact(inOwnWords(miss.text, background), miss.fact)
    .replace(/^(.+) does that only if /, 'What $1 does depends on whether ')
    .replace(/, and ([\w ]+) is (an? \1)\.$/, ', and this one is $2.');
  return plain(inThirdPerson(text, controller), ...miss.rules);
}

export const missed = (id: string, kind: NearMiss['kind'], background: Background): Reason | undefined =>
  nearest(
    background.nearMisses.filter((one) => one.about === id && one.kind === kind),
    background,
  );

export function together(...reasons: readonly (Reason | undefined)[]): Reason | undefined {
  const given = reasons.filter((reason) => reason !== undefined);
  return given.length > 0
    ? {
        text: given.flatMap(({ text }) => text || []).join(' '),
        rules: given.flatMap(({ rules }) => rules),
        entries: given.flatMap(({ entries = [] }) => entries),
      }
    : undefined;
}

/** The sentence of an object's own card that has these words. */
export function quoting(id: string, words: RegExp, { objects, textOf }: Background): Reason | undefined {
  const sentence = textOf(objects[id]?.card ?? id).find((text) => words.test(text));
  return sentence ? plain(`It says “${sentence}”`) : undefined;
}

/** A cause is said first, and the rules of what it led to still decide. */
export const inOrder = (cause: Reason | undefined, result: Reason): Reason =>
  cause ? { ...result, text: `${cause.text} ${result.text}`, rules: [...result.rules, ...cause.rules] } : result;
