import { distance } from 'fastest-levenshtein';
import { groupBy } from '../../core/groups';
import type { Word } from '../line';
import { isGameWord } from '../names/game-words';
import type { Note } from './meaning';

/**
 * Combinators for reading a half-typed line. Unlike a parser's, they return every way to read it, each
 * with a cost for how much was guessed and with the words written out in full, for completion.
 */

export interface Reading<Value> {
  readonly value: Value;
  /** The index of the first word that is left. */
  readonly next: number;
  readonly cost: number;
  readonly spelt: readonly string[];
  readonly notes: readonly Note[];
}

export type Phrase<Value> = (words: readonly Word[], at: number) => readonly Reading<Value>[];

/** How many readings that end at one word are kept, which bounds the work on any line. */
const BEAM = 24;
const UNFINISHED_WORD = 0.6;
const SLIP = 3;
const NONE: readonly never[] = [];

function best<Value>(readings: Reading<Value>[]): Reading<Value>[] {
  if (readings.length <= BEAM) return readings;
  const kept = new Map<number, number>();
  return readings
    .sort((a, b) => a.cost - b.cost)
    .filter(({ next }) => {
      const rank = kept.get(next) ?? 0;
      kept.set(next, rank + 1);
      return rank < BEAM;
    });
}

export function nothing<Value>(value: Value): Phrase<Value> {
  return (_words, at) => [{ value, next: at, cost: 0, spelt: NONE, notes: NONE }];
}

/** Takes no word, and fits where the judge typed a comma. */
export const comma: Phrase<undefined> = (words, at) => (words[at]?.followsComma ? nothing(undefined)(words, at) : NONE);

/** Fits only where the judge typed no comma before it. */
export const unbroken =
  <Value>(phrase: Phrase<Value>): Phrase<Value> =>
  (words, at) =>
    words[at]?.followsComma ? NONE : phrase(words, at);

function isSlip(typed: string, wanted: string): boolean {
  if (typed.length < 5 || typed[0] !== wanted[0] || Math.abs(typed.length - wanted.length) > 1) return false;
  const slips = distance(typed, wanted);
  return slips === 1 || (slips === 2 && [...typed].sort().join() === [...wanted].sort().join());
}

/** The grammar is built again for each line, from much the same words. */
const KEYWORDS = new Map<string, Phrase<string>>();
const MOST_KEYWORDS = 5000;

/** Fixed words, with `|` between spellings. The first is their value. The line's last word may be unfinished. */
export function keyword(...lists: readonly string[]): Phrase<string> {
  const key = lists.join('|');
  const phrase = KEYWORDS.get(key) ?? spelling(key.split('|'));
  // Players' names are keywords too, so there is no end to them.
  if (KEYWORDS.size > MOST_KEYWORDS) KEYWORDS.clear();
  KEYWORDS.set(key, phrase);
  return phrase;
}

function spelling(all: readonly string[]): Phrase<string> {
  const [value = ''] = all;
  // A judge in a hurry leaves out the apostrophe of `doesn't` and `what's`.
  const bare = all
    .filter((each) => /n't|^(what|where|who|that|it|how big)'s/.test(each))
    .map((each) => each.replace("'", ''));
  const gendered = all
    .filter((each) => /\btheir\b/.test(each))
    .flatMap((each) => ['his', 'her'].map((word) => each.replace('their', word)));
  const spellings = [...new Set([...all, ...bare, ...gendered])].map((each) => ({
    full: each.toLowerCase(),
    length: each.split(' ').length,
  }));
  const byInitial = groupBy(spellings, ({ full }) => full.charAt(0));
  return (words, at) => {
    const initial = words[at]?.text.charAt(0).toLowerCase();
    const candidates = initial === '' ? spellings : initial && byInitial.get(initial);
    if (!candidates) return NONE;
    const opening = words[at]?.text.toLowerCase() ?? '';
    const readings = candidates.flatMap(({ full, length }) => {
      if (!full.startsWith(opening) && (length > 1 || Math.abs(full.length - opening.length) > 1)) return NONE;
      const typed = words.slice(at, at + length);
      const next = at + typed.length;
      const text = typed.map((word) => word.text.toLowerCase()).join(' ');
      const isUnfinished =
        words[next - 1]?.isOpen === true &&
        full.startsWith(text) &&
        (full[text.length] === ' ' || !isGameWord(words[next - 1]?.text ?? ''));
      const cost =
        text === full
          ? 0
          : isUnfinished
            ? UNFINISHED_WORD * (text.length === 1 ? 2 : 1)
            : isSlip(text, full)
              ? SLIP
              : undefined;
      if (cost === undefined) return NONE;
      // A whole word may be all that was meant, though it also begins a longer phrase.
      const notes =
        cost > UNFINISHED_WORD
          ? [{ isGuess: true }]
          : cost > 0 && full[text.length] === ' '
            ? [{ isDoubtful: true }]
            : NONE;
      return { value, next, cost, spelt: [full], notes };
    });
    // Only the first synonym that could finish a word is worth offering.
    return readings.filter(({ next, cost }, index) =>
      readings.every((other, place) => other.next !== next || (place < index ? other.cost > cost : other.cost >= cost)),
    );
  };
}

const VERBS = new Map<string, Phrase<unknown>>();
const PAST: Readonly<Record<string, string>> = {
  choose: 'chose',
  deal: 'dealt',
  draw: 'drew',
  fight: 'fought',
  find: 'found',
  get: 'got',
  give: 'gave',
  go: 'went',
  hide: 'hid',
  lose: 'lost',
  make: 'made',
  pay: 'paid',
  send: 'sent',
  steal: 'stole',
  swing: 'swung',
};

/** Verbs in each form that a judge might use: `casts`, `cast`, `casting`. Of several words, the first bends. */
export function verb(...verbs: readonly string[]): Phrase<unknown> {
  const key = verbs.join('|');
  const phrase = VERBS.get(key) ?? keyword(...formsOf(verbs));
  VERBS.set(key, phrase);
  return phrase;
}

function formsOf(verbs: readonly string[]): string[] {
  return verbs
    .flatMap((list) => list.split('|'))
    .flatMap((each) => {
      const [word = '', ...rest] = each.split(' ');
      const stem = word.replace(/e$/, '').replace(/^([^aeiou]+[aeiou])([bgmnpt])$|^(equi)(p)$/, '$1$2$2$3$4$4');
      const third = /(s|x|z|sh|ch|o)$/.test(word) ? `${word}es` : word.replace(/([^aeiou])y$/, '$1ie').concat('s');
      return [third, word, PAST[word] ?? `${stem}ed`, `${stem}ing`, `is ${stem}ing`].map((form) =>
        [form, ...rest].join(' '),
      );
    });
}

/** Each key of the table, in any of its `|`-separated spellings, stands for its value. */
export function lexicon<Value>(table: Readonly<Record<string, Value>>): Phrase<Value> {
  return anyOf(...Object.entries(table).map(([spellings, value]) => map(keyword(spellings), () => value)));
}

/** One word that matches the pattern. */
export function matching(pattern: RegExp): Phrase<RegExpExecArray> {
  return (words, at) => {
    const match = pattern.exec(words[at]?.text ?? '');
    return match ? [{ value: match, next: at + 1, cost: 0, spelt: [match.input], notes: NONE }] : NONE;
  };
}

export function map<From, To>(phrase: Phrase<From>, convert: (value: From) => To): Phrase<To> {
  return (words, at) => {
    const readings = phrase(words, at);
    return readings.length === 0
      ? NONE
      : readings.map(({ value, next, cost, spelt, notes }) => ({ value: convert(value), next, cost, spelt, notes }));
  };
}

/** Gives each reading any number of values, each with its own further cost and notes. */
export function branch<From, To>(
  phrase: Phrase<From>,
  convert: (value: From) => readonly (Pick<Reading<To>, 'value'> & Partial<Pick<Reading<To>, 'cost' | 'notes'>>)[],
): Phrase<To> {
  return (words, at) =>
    best(
      phrase(words, at).flatMap((reading) =>
        convert(reading.value).map(({ value, cost = 0, notes = NONE }) => ({
          ...reading,
          value,
          cost: reading.cost + cost,
          notes: joined(reading.notes, notes),
        })),
      ),
    );
}

export function only<Value>(phrase: Phrase<Value>, fits: (value: Value) => boolean): Phrase<Value> {
  return (words, at) => phrase(words, at).filter(({ value }) => fits(value));
}

/** Makes a reading less likely than its rivals. */
export function costing<Value>(extra: number, phrase: Phrase<Value>): Phrase<Value> {
  return (words, at) => phrase(words, at).map((reading) => ({ ...reading, cost: reading.cost + extra }));
}

/** For a phrase that many others try at the same word. */
export function shared<Value>(phrase: Phrase<Value>): Phrase<Value> {
  const known = new WeakMap<readonly Word[], (readonly Reading<Value>[])[]>();
  return (words, at) => {
    const byPlace = known.get(words) ?? [];
    known.set(words, byPlace);
    byPlace[at] ??= phrase(words, at);
    return byPlace[at];
  };
}

export function anyOf<Value>(...phrases: Phrase<Value>[]): Phrase<Value> {
  return (words, at) => {
    const readings: Reading<Value>[] = [];
    for (const phrase of phrases) for (const reading of phrase(words, at)) readings.push(reading);
    return best(readings);
  };
}

export function optional<Value>(phrase: Phrase<Value>): Phrase<Value | undefined> {
  return anyOf(nothing(undefined), phrase);
}

/** Words that may be there, and mean nothing. */
export function maybe(...lists: readonly string[]): Phrase<unknown> {
  const filler = keyword(...lists);
  return optional((words, at) => filler(words, at).filter(({ cost }) => cost < SLIP));
}

const joined = <Item>(a: readonly Item[], b: readonly Item[]): readonly Item[] =>
  a.length === 0 ? b : b.length === 0 ? a : [...a, ...b];

function extend<Item>(
  before: readonly Reading<Item[]>[],
  phrase: Phrase<Item>,
  words: readonly Word[],
): Reading<Item[]>[] {
  const from: (readonly Reading<Item>[] | undefined)[] = [];
  const longer: Reading<Item[]>[] = [];
  for (const { value, next, cost, spelt, notes } of before) {
    from[next] ??= phrase(words, next);
    for (const rest of from[next])
      longer.push({
        value: [...value, rest.value],
        next: rest.next,
        cost: cost + rest.cost,
        spelt: joined(spelt, rest.spelt),
        notes: joined(notes, rest.notes),
      });
  }
  return best(longer);
}

export function sequence<Values extends unknown[]>(
  ...phrases: { [Index in keyof Values]: Phrase<Values[Index]> }
): Phrase<Values> {
  return (words, at) => {
    let readings = nothing<unknown[]>([])(words, at);
    for (const phrase of phrases) if (readings.length > 0) readings = extend(readings, phrase, words);
    return readings as Reading<Values>[];
  };
}

/** The second phrase's value, after words that only lead up to it. */
export function after<Value>(lead: Phrase<unknown>, phrase: Phrase<Value>): Phrase<Value> {
  return map(sequence(lead, phrase), ([, value]) => value);
}

/** The first phrase's value, before words that only round it off. */
export function before<Value>(phrase: Phrase<Value>, tail: Phrase<unknown>): Phrase<Value> {
  return map(sequence(phrase, tail), ([value]) => value);
}

/** None or more. The phrase must take at least one word. */
export function many<Item>(phrase: Phrase<Item>): Phrase<Item[]> {
  return (words, at) => {
    const all: Reading<Item[]>[] = [];
    for (let round = nothing<Item[]>([])(words, at); round.length > 0; round = extend(round, phrase, words)) {
      all.push(...round);
    }
    return best(all);
  };
}

export const and: Phrase<unknown> = anyOf<unknown>(keyword('and|&|+|plus'), comma);

/** One or more, with `and` or a comma between them. */
export function series<Item>(item: Phrase<Item>): Phrase<Item[]> {
  return map(sequence(item, many(after(and, item))), ([first, rest]) => [first, ...rest]);
}

/** Clauses in any order, each giving some fields of one value. No two may contradict each other. */
export function clauses<Fields extends object>(...phrases: Phrase<Partial<Fields>>[]): Phrase<Partial<Fields>> {
  const agree = (parts: readonly object[]): boolean => {
    const stated = parts.flatMap((part) => Object.entries(part)).filter(([, value]) => typeof value !== 'object');
    return stated.every(([key, value]) => stated.every(([other, same]) => other !== key || same === value));
  };
  return shared(map(only(many(shared(anyOf(...phrases))), agree), (parts) => parts.reduce(merged, {})));
}

export function merged<Fields extends object>(before: Fields, part: Fields): Fields {
  const isTable = (value: unknown): value is object => value?.constructor === Object;
  const fields: Record<string, unknown> = Object.fromEntries(Object.entries(before));
  for (const [key, value] of Object.entries(part)) {
    const old = fields[key];
    if (Array.isArray(old) && Array.isArray(value)) fields[key] = [...old, ...value];
    else fields[key] = isTable(old) && isTable(value) ? merged(old, value) : value;
  }
  return fields as Fields;
}
