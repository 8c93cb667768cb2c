import { diffArrays, diffWords } from 'diff';
import type { Section } from '../source';
import { wordingKey, wordingOf } from './sections';

export interface Wording {
  readonly text: string;
  readonly change: 'kept' | 'added' | 'removed';
}

export interface RuleChange {
  readonly kind: 'added' | 'removed' | 'reworded' | 'renumbered';
  /** The rule's id in each version, or null where that version lacks it. */
  readonly before: string | null;
  readonly after: string | null;
  readonly wording: readonly Wording[];
}

/** Two rules that share at least this much of their words are one rule, reworded. */
const ALIKE = 0.5;

const wordsOf = (section: Section): Set<string> =>
  new Set(
    wordingOf(section)
      .toLowerCase()
      .match(/\p{L}+/gu),
  );

function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return (2 * shared) / (a.size + b.size);
}

/** Pairs rules by their wording, never by number alone: first those that stayed in order, then those that moved. */
function pairUp(older: readonly Section[], newer: readonly Section[]): Map<Section, Section> {
  const earlier = new Map<Section, Section>();
  const gone = new Map<Section, Set<string>>();
  const [olds, news] = [older.values(), newer.values()];
  for (const { value, added, removed } of diffArrays(older.map(wordingKey), newer.map(wordingKey))) {
    for (const _ of value) {
      const [before, after] = [added ? undefined : olds.next().value, removed ? undefined : news.next().value];
      if (before && after) earlier.set(after, before);
      else if (before) gone.set(before, wordsOf(before));
    }
  }
  const candidates = newer
    .filter((after) => !earlier.has(after))
    .flatMap((after) => {
      const words = wordsOf(after);
      const scored = Array.from(gone, ([before, old]) => ({ before, after, score: likeness(old, words) }));
      return scored.filter(({ score }) => score >= ALIKE);
    });
  for (const { before, after } of candidates.sort((a, b) => b.score - a.score)) {
    if (!earlier.has(after) && gone.delete(before)) earlier.set(after, before);
  }
  return earlier;
}

function changeOf(before: Section | undefined, after: Section): RuleChange[] {
  const text = wordingOf(after);
  const ids = { before: before?.id ?? null, after: after.id };
  if (!before) return [{ kind: 'added', ...ids, wording: [{ text, change: 'added' }] }];
  if (wordingKey(before) === wordingKey(after)) {
    return before.id === after.id ? [] : [{ kind: 'renumbered', ...ids, wording: [{ text, change: 'kept' }] }];
  }
  const wording = diffWords(wordingOf(before), text).map(({ value, added, removed }): Wording => {
    if (added) return { text: value, change: 'added' };
    return { text: value, change: removed ? 'removed' : 'kept' };
  });
  return [{ kind: 'reworded', ...ids, wording }];
}

/** The changes in the newer version's order, and then the rules that it no longer has. */
export function compareVersions(older: readonly Section[], newer: readonly Section[]): RuleChange[] {
  const earlier = pairUp(older, newer);
  const survivors = new Set(earlier.values());
  const removals = older
    .filter((before) => !survivors.has(before))
    .map(
      (before): RuleChange => ({
        kind: 'removed',
        before: before.id,
        after: null,
        wording: [{ text: wordingOf(before), change: 'removed' }],
      }),
    );
  return [...newer.flatMap((after) => changeOf(earlier.get(after), after)), ...removals];
}
