import { alt, expectEOF, type ParseResult, type Parser, type ParserOutput, rep, seq } from 'typescript-parsec';
import { canonical } from '../language/tree';
import { memoised } from '../memoised';
import { outcomeOf } from './listener';
import { bitOf, isAhead, keyOf, tokenize, tokenizeWatched, type Word, wordsOf } from './tokens';

/**
 * Typed combinators over typescript-parsec, which keeps every parse rather than the first. English
 * needs that: no order of alternatives can hide a second meaning, and two meanings are not a reading.
 */

type Output<T> = ParserOutput<'word', T>;
/** The words that a phrase can start with; undefined where it could start with any, or be empty. */
type Starts = ReadonlySet<string> | undefined;

const NO_MATCH: Output<never> = { successful: false, error: { kind: 'Error', pos: undefined, message: 'No match.' } };
const MAX_WORDS = 200;
const MAX_PARSES = 400;
const MAX_REMEMBERED = 50_000;
/** Looking ahead for more words than this costs more than it saves. */
const MAX_LOOKED_FOR = 6;

class TooAmbiguous extends Error {}

export class Phrase<T> implements Parser<'word', T> {
  constructor(
    readonly parse: Parser<'word', T>['parse'],
    readonly starts: () => Starts = () => undefined,
    /** For a phrase that can be empty, the words that it starts with otherwise. */
    readonly mayStart: () => Starts = () => undefined,
    /** The `bitOf` each word that it cannot do without. */
    readonly needs = 0,
  ) {}

  /** Gives the phrase a meaning. Returning undefined rejects that parse. */
  map<U>(meaning: (value: T) => U | undefined): Phrase<U> {
    const { parse } = this;
    return new Phrase<U>(
      (token) => {
        const output = parse(token);
        if (!output.successful) return NO_MATCH;
        const candidates: ParseResult<'word', U>[] = [];
        for (const { nextToken, result: value } of output.candidates) {
          const result = meaning(value);
          if (result !== undefined) candidates.push({ firstToken: token, nextToken, result });
        }
        return candidates.length > 0 ? { successful: true, candidates, error: undefined } : NO_MATCH;
      },
      this.starts,
      this.mayStart,
      this.needs,
    );
  }

  /** `map` for a template, with one parameter for each slot. */
  as<Slots extends unknown[], U>(this: Phrase<Slots>, meaning: (...slots: Slots) => U | undefined): Phrase<U> {
    return this.map((slots) => meaning(...slots));
  }

  /** Also matches nothing, and then means `fallback`. */
  or<U>(fallback: U): Phrase<T | U> {
    const either = alt(this, nothing(fallback));
    return unlessStarting(this, either.parse, () => fallback);
  }

  /** Any number of times in a row, or not at all. */
  many(): Phrase<T[]> {
    return unlessStarting(this, rep(this).parse, () => []);
  }
}

/** A phrase that is empty wherever the next word could not start `inner`. */
function unlessStarting<T>(inner: Phrase<unknown>, parse: Parser<'word', T>['parse'], empty: () => T): Phrase<T> {
  const starts = once(inner.starts);
  return new Phrase(
    (token) => (starts()?.has(keyAt(token)) === false ? matched(token, token, empty()) : parse(token)),
    undefined,
    starts,
  );
}

/** The words that can start these parts, looking past any that can be empty. */
function startsOf([first, ...rest]: readonly Phrase<unknown>[]): Starts {
  const optional = first?.starts() ? undefined : first?.mayStart();
  const later = optional && startsOf(rest);
  return later ? new Set([...optional, ...later]) : first?.starts();
}

function nothing<T>(result: T): Phrase<T> {
  return new Phrase((token) => matched(token, token, result));
}

/** One word, given a meaning by a function. `raw` keeps its capitals. */
export function wordWhere<T>(meaning: (word: string, raw: string) => T | undefined, starts?: Starts): Phrase<T> {
  return new Phrase(
    (token) => {
      const result = token && meaning(token.text, (token as Word).raw);
      return result === undefined ? NO_MATCH : matched(token, token?.next, result);
    },
    once(() => starts && new Set(Array.from(starts, keyOf))),
  );
}

/** These very words, in a row. */
export function literal(words: readonly string[]): Phrase<true> {
  const starts = new Set(words.slice(0, 1).map(keyOf));
  return new Phrase(
    (token) => {
      let next = token;
      for (const word of words) {
        if (next?.text !== word) return NO_MATCH;
        next = next.next;
      }
      return matched(token, next, true);
    },
    () => starts,
    undefined,
    words.reduce((bits, word) => bits | bitOf(word), 0),
  );
}

/** Each part in turn. It is not tried where the rest of the text lacks a word that some part must start with. */
export function inOrder<T>(parts: readonly Phrase<T>[]): Phrase<T[]> {
  const chain: Parser<'word', T[]> = Reflect.apply(seq, undefined, parts);
  const needed = once(() =>
    parts
      .slice(1)
      .map((part) => [...(part.starts() ?? [])])
      .filter(({ length }) => length > 0 && length <= MAX_LOOKED_FOR),
  );
  return new Phrase(
    (token) => {
      for (const words of needed()) if (!isAhead(token as Word | undefined, words)) return NO_MATCH;
      return chain.parse(token);
    },
    once(() => startsOf(parts)),
    undefined,
    parts.reduce((bits, { needs }) => bits | needs, 0),
  );
}

/** Every alternative that fits. Only those that can start with the next word, and may have their words ahead, are tried. */
export function oneOf<T>(...alternatives: readonly Phrase<T>[]): Phrase<T> {
  const starts = once((): Starts => {
    const sets = alternatives.map((one) => one.starts());
    return sets.includes(undefined) ? undefined : new Set(sets.flatMap((set) => [...(set ?? [])]));
  });
  const fitting = (word: string): Choice<T> => {
    const some = alternatives.filter((one) => one.starts()?.has(word) ?? true);
    return { parsers: some.map(({ parse }) => parse), needs: some.map(({ needs }) => needs) };
  };
  const index = once(() => {
    const words = new Set(alternatives.flatMap((one) => [...(one.starts() ?? [])]));
    return { byWord: new Map(Array.from(words, (word) => [word, fitting(word)])), otherwise: fitting('') };
  });
  return new Phrase(
    (token) => {
      const { byWord, otherwise } = index();
      return parseEach(byWord.get(keyAt(token)) ?? otherwise, token);
    },
    starts,
    undefined,
    alternatives.reduce((bits, { needs }) => bits & needs, ~0),
  );
}

/** The `needs` of each parser stand apart, so that most are passed over without being fetched. */
interface Choice<T> {
  readonly parsers: readonly Parser<'word', T>['parse'][];
  readonly needs: readonly number[];
}

function parseEach<T>({ parsers, needs }: Choice<T>, token: Token): Output<T> {
  const absent = ~((token as Word | undefined)?.ahead ?? 0);
  let all: Output<T> = NO_MATCH;
  for (let place = 0; place < needs.length; place++) {
    const output = (needs[place] ?? 0) & absent ? undefined : parsers[place]?.(token);
    if (output?.successful)
      all = all.successful ? { ...all, candidates: [...all.candidates, ...output.candidates] } : output;
  }
  return all;
}

/** A named part of speech. It may refer to itself, though not at its very start, and parses each place once. */
export function partOfSpeech<T>(define: () => Phrase<T>): Phrase<T> {
  const body = once(define);
  const starts = once(() => body().starts());
  return new Phrase(
    (token) => {
      if (starts()?.has(keyAt(token)) === false) return NO_MATCH;
      const memo = (token as Word | undefined)?.memo;
      const known = memo?.get(body);
      if (known) return known as Output<T>;
      const output = body().parse(token);
      if (output.successful && output.candidates.length > MAX_PARSES) throw new TooAmbiguous();
      memo?.set(body, output);
      return output;
    },
    starts,
    once(() => body().mayStart()),
  );
}

/** A part of speech that occurs inside its own parts. They use this, and `define` closes the circle. */
export function declared<T>(): Phrase<T> & { define(phrase: Phrase<T>): void } {
  let defined: Phrase<T> | undefined;
  const body = (): Phrase<T> => {
    if (!defined) throw new Error('A part of speech was declared, and never defined.');
    return defined;
  };
  const define = (phrase: Phrase<T>): void => {
    defined = phrase;
  };
  return Object.assign(
    new Phrase<T>(
      (token) => body().parse(token),
      () => body().starts(),
    ),
    { define },
  );
}

export type Declared<T> = ReturnType<typeof declared<T>>;

/** Every distinct meaning of the whole text. */
export function meaningsOf<T>(grammar: Phrase<T>, text: string): T[] {
  const words = wordsOf(text);
  if (words.length > MAX_WORDS) return [];
  try {
    const output = expectEOF(grammar.parse(tokenize(words)));
    const meanings = output.successful ? output.candidates.map(({ result }) => result) : [];
    return meanings.length < 2 ? meanings : [...new Map(meanings.map((one) => [canonical(one), one])).values()];
  } catch (error) {
    if (error instanceof TooAmbiguous) return [];
    throw error;
  }
}

/** The text's meaning, where every word is accounted for and there is exactly one. It must be plain data. */
export function read<T>(grammar: Phrase<T>, text: string): T | undefined {
  return outcomeOf(grammar, text, meaningsOf(grammar, text));
}

const rememberedBy = memoised((_grammar: object) => new Map<string, readonly unknown[]>());

/** `read`, for text that is on many cards and so is parsed once. Its meaning is shared, and must not be changed. */
export function readOnce<T>(grammar: Phrase<T>, text: string): T | undefined {
  const known = rememberedBy(grammar);
  let meanings = known.get(text);
  if (!meanings) {
    if (known.size > MAX_REMEMBERED) known.clear();
    meanings = meaningsOf(grammar, text);
    known.set(text, meanings);
  }
  return outcomeOf(grammar, text, meanings as readonly T[]);
}

/** How many of the text's words the grammar gets past, by whichever parse gets furthest. */
export function reachOf(grammar: Phrase<unknown>, text: string): number {
  let reach = 0;
  const first = tokenizeWatched(wordsOf(text).slice(0, MAX_WORDS), (index) => {
    reach = Math.max(reach, index + 1);
  });
  try {
    grammar.parse(first);
  } catch (error) {
    if (!(error instanceof TooAmbiguous)) throw error;
  }
  return reach;
}

type Token = Parameters<Parser<'word', unknown>['parse']>[0];

const keyAt = (token: Token): string => (token as Word | undefined)?.key ?? '';

function matched<T>(firstToken: Token, nextToken: Token, result: T): Output<T> {
  return { successful: true, candidates: [{ firstToken, nextToken, result }], error: undefined };
}

function once<T>(compute: () => T): () => T {
  let cached: { readonly value: T } | undefined;
  return () => {
    cached ??= { value: compute() };
    return cached.value;
  };
}
