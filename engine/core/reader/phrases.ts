import { inOrder, literal, oneOf, type Phrase, wordWhere } from './grammar';
import { wordsOf } from './tokens';

type Meanings<Slots> = { -readonly [K in keyof Slots]: Slots[K] extends Phrase<infer T> ? T : never };

/** Stands in for a rule: a template, or an entry of a lexicon. `wording` has `…` for each slot. */
export type RuleWrapper = <T>(rule: Phrase<T>, wording: string) => Phrase<T>;

let wrapped: RuleWrapper = (rule) => rule;

/** For studying a grammar. It holds for the rules that are made from now on. */
export function wrapRules(wrapper: RuleWrapper): void {
  wrapped = wrapper;
}

/**
 * Fixed words around slots: phrase`put ${count} (counter|counters) on ${object}`. `(a|b c)` is a choice
 * of wordings and `(a|b)?` may be left out; neither can hold a slot. It means the list of its slots' meanings.
 */
export function phrase<const Slots extends readonly Phrase<unknown>[]>(
  template: TemplateStringsArray,
  ...slots: Slots
): Phrase<Meanings<Slots>> {
  const parts: Phrase<unknown>[] = [];
  const places: number[] = [];
  for (const [index, text] of template.entries()) {
    parts.push(...fixedWords(text));
    const slot = slots[index];
    if (slot) places.push(parts.push(slot) - 1);
  }
  const rule = inOrder(parts).map((values) => places.map((place) => values[place]) as Meanings<Slots>);
  return wrapped(rule, template.join('…'));
}

/** Wordings with fixed meanings, written as in `phrase`: `{ 'to (its|their) hand': 'hand' }`. */
export function lexicon<const T>(entries: Readonly<Record<string, T>>): Phrase<T> {
  return oneOf(
    ...Object.entries(entries).map(([text, meaning]) =>
      wrapped(
        together(fixedWords(text)).map(() => meaning),
        text,
      ),
    ),
  );
}

/** Two or more, joined by commas and a last conjunction: "a and b", "a, b, and c". */
export function series<T>(item: Phrase<T>, conjunction: string): Phrase<T[]> {
  const joint = lexicon({ [`(,)? ${conjunction}`]: true });
  const middle = phrase`, ${item}`.as((one) => one).many();
  return phrase`${item} ${middle} ${joint} ${item}`.as((first, rest, _, last) => [first, ...rest, last]);
}

/** One, or a series. */
export function oneOrMore<T>(item: Phrase<T>, conjunction: string): Phrase<T[]> {
  return oneOf(
    item.map((one) => [one]),
    series(item, conjunction),
  );
}

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen'.split(
  ' ',
);
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

export const digits: Phrase<number> = wordWhere(
  (word) => (/^\d{1,4}$/.test(word) ? Number(word) : undefined),
  new Set(['0']),
);
/** In digits or in words. */
export const number: Phrase<number> = oneOf(
  digits,
  lexicon({ ...Object.fromEntries(NUMBERS.map((word, value) => [word, value])), twenty: 20 }),
);
export const ordinal: Phrase<number> = lexicon(Object.fromEntries(ORDINALS.map((word, index) => [word, index + 1])));

function fixedWords(text: string): Phrase<unknown>[] {
  return Array.from(text.matchAll(/\(([^()]*)\)(\?)?|[^()]+/g)).flatMap(([plain, choices, optional]) => {
    if (choices === undefined) return wordsAs(plain);
    const choice = oneOf(...choices.split('|').map((words) => together(wordsAs(words))));
    return [optional ? choice.or(null) : choice];
  });
}

function wordsAs(text: string): Phrase<unknown>[] {
  const words = wordsOf(text.toLowerCase());
  return words.length > 0 ? [literal(words)] : [];
}

function together(parts: readonly Phrase<unknown>[]): Phrase<unknown> {
  return parts.length === 1 && parts[0] ? parts[0] : inOrder(parts);
}
