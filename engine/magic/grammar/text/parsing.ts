import { type Phrase, read } from '../../../core/reader/grammar';
import { sentencesOf } from '../../../core/reader/tokens';

const parses = new WeakMap<object, Map<string, unknown>>();
const MAX_REMEMBERED = 50_000;

/** The same sentence is on many cards, so it is parsed once. */
export function parse<T>(grammar: Phrase<T>, text: string): T | undefined {
  const known = parses.get(grammar) ?? new Map<string, unknown>();
  if (known.size > MAX_REMEMBERED) known.clear();
  parses.set(grammar, known);
  if (!known.has(text)) known.set(text, read(grammar, text));
  return known.get(text) as T | undefined;
}

/** The sentences of a paragraph whose quotations have been taken out. */
export const sentencesIn = (text: string): string[] => sentencesOf(text.replace(/§(\d+)\. /g, '§$1 . '));
