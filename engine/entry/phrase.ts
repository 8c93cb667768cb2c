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
}

export type Phrase<Value> = (words: readonly string[], at: number) => Reading<Value>[];

/** How many readings that end at one word are kept, which bounds the work on any line. */
const BEAM = 16;
const UNFINISHED_WORD = 0.6;

function best<Value>(readings: Reading<Value>[]): Reading<Value>[] {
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
  return (_words, at) => [{ value, next: at, cost: 0, spelt: [] }];
}

/** Fixed words, the first spelling being the one to complete to. The line's last word may be unfinished. */
export function keyword(spelling: string, ...synonyms: string[]): Phrase<string> {
  const spellings = [spelling, ...synonyms].map((each) => each.toLowerCase().split(' '));
  return (words, at) => {
    const readings = spellings.flatMap((wanted, index) => {
      const typed = words.slice(at, at + wanted.length).map((word) => word.toLowerCase());
      const next = at + typed.length;
      const [text, full] = [typed.join(' '), wanted.join(' ')];
      const isUnfinished = next === words.length && typed.length > 0 && full.startsWith(text);
      if (text !== full && !isUnfinished) return [];
      return { value: spelling, next, cost: (text === full ? 0 : UNFINISHED_WORD) + index / 1000, spelt: [full] };
    });
    return best(readings);
  };
}

/** One word that matches the pattern. */
export function matching(pattern: RegExp): Phrase<RegExpExecArray> {
  return (words, at) => {
    const match = pattern.exec(words[at] ?? '');
    return match ? [{ value: match, next: at + 1, cost: 0, spelt: [match.input] }] : [];
  };
}

export function map<From, To>(phrase: Phrase<From>, convert: (value: From) => To): Phrase<To> {
  return (words, at) => phrase(words, at).map((reading) => ({ ...reading, value: convert(reading.value) }));
}

/** Makes a reading less likely than its rivals. */
export function costing<Value>(extra: number, phrase: Phrase<Value>): Phrase<Value> {
  return (words, at) => phrase(words, at).map((reading) => ({ ...reading, cost: reading.cost + extra }));
}

export function anyOf<Value>(...phrases: Phrase<Value>[]): Phrase<Value> {
  return (words, at) => best(phrases.flatMap((phrase) => phrase(words, at)));
}

export function optional<Value>(phrase: Phrase<Value>): Phrase<Value | undefined> {
  return anyOf(nothing(undefined), phrase);
}

function extend<Item>(before: Reading<Item[]>[], phrase: Phrase<Item>, words: readonly string[]): Reading<Item[]>[] {
  const from = new Map<number, Reading<Item>[]>();
  return best(
    before.flatMap(({ value, next, cost, spelt }) => {
      const rests = from.get(next) ?? phrase(words, next);
      from.set(next, rests);
      return rests.map((rest) => ({
        value: [...value, rest.value],
        next: rest.next,
        cost: cost + rest.cost,
        spelt: [...spelt, ...rest.spelt],
      }));
    }),
  );
}

export function sequence<Values extends unknown[]>(
  ...phrases: { [Index in keyof Values]: Phrase<Values[Index]> }
): Phrase<Values> {
  return (words, at) =>
    phrases.reduce<Reading<unknown[]>[]>(
      (before, phrase) => extend(before, phrase, words),
      nothing<unknown[]>([])(words, at),
    ) as Reading<Values>[];
}

/** The second phrase's value, after words that only lead up to it. */
export function after<Value>(lead: Phrase<unknown>, phrase: Phrase<Value>): Phrase<Value> {
  return map(sequence(lead, phrase), ([, value]) => value);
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

/** Clauses in any order, each giving some fields of one value. */
export function clauses<Fields extends object>(...phrases: Phrase<Partial<Fields>>[]): Phrase<Partial<Fields>> {
  return map(many(anyOf(...phrases)), (parts) => parts.reduce(merged, {}));
}

function merged<Fields extends object>(before: Fields, part: Fields): Fields {
  const isTable = (value: unknown): value is object => value?.constructor === Object;
  const fields: Record<string, unknown> = Object.fromEntries(Object.entries(before));
  for (const [key, value] of Object.entries(part)) {
    const old = fields[key];
    fields[key] = isTable(old) && isTable(value) ? { ...old, ...value } : value;
  }
  return fields as Fields;
}
