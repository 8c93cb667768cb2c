import type { Token } from 'typescript-parsec';

/** A word, a number or one mark. `text` is in lower case; `raw` is as it was printed. */
export interface Word extends Token<'word'> {
  readonly raw: string;
  /** What phrases are looked up by: the word, or the same for every number. */
  readonly key: string;
  readonly next: Word | undefined;
  /** What each named rule made of the text from here on. */
  readonly memo: Map<object, unknown>;
  /** Where each word of the whole text last occurs. */
  readonly lastPlaces: Pick<ReadonlyMap<string, number>, 'get'>;
  /** The `bitOf` this word and of each later one. */
  readonly ahead: number;
}

/** "can't" is one word, while the `'s` of "owner's" or "it's" is a word of its own. */
const WORD = /'s\b|\p{L}+(?:'(?!s\b)\p{L}+)?|\d+|\S/gu;

export function plainMarks(text: string): string {
  return text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[−–]/g, '-')
    .replace(/\p{Cf}/gu, '');
}

export function wordsOf(text: string): string[] {
  return plainMarks(text).match(WORD) ?? [];
}

/** The same words, each with its place in the text. */
export function wordsIn(text: string): RegExpExecArray[] {
  return [...text.replace(/[‘’]/g, "'").matchAll(WORD)];
}

export const keyOf = (word: string): string => (/^\d/.test(word) ? '0' : word);

/** One of 30 bits, which many words share. A phrase that needs a bit that is not ahead cannot fit. */
export function bitOf(word: string): number {
  let hash = 0;
  for (let place = 0; place < word.length; place++) hash = (hash * 31 + word.charCodeAt(place)) % 1009;
  return 1 << (hash % 30);
}

export function tokenize(words: readonly string[]): Word | undefined {
  const lastPlaces = new Map(words.map((word, index) => [keyOf(word.toLowerCase()), index]));
  return words.reduceRight<Word | undefined>((next, raw, index) => {
    const pos = { index, rowBegin: 1, rowEnd: 1, columnBegin: index, columnEnd: index + 1 };
    const text = raw.toLowerCase();
    const ahead = bitOf(text) | (next?.ahead ?? 0);
    return { kind: 'word', text, key: keyOf(text), raw, pos, next, memo: new Map(), lastPlaces, ahead };
  }, undefined);
}

/** Words that report being passed. Any word may lie ahead of them, so that no phrase gives up before it fails. */
export function tokenizeWatched(words: readonly string[], onPassing: (index: number) => void): Word | undefined {
  const watched = (word: Word | undefined): Word | undefined => {
    const next = word && watched(word.next);
    return (
      word && {
        ...word,
        lastPlaces: { get: () => words.length },
        ahead: ~0,
        get next() {
          onPassing(word.pos.index);
          return next;
        },
      }
    );
  };
  return watched(tokenize(words));
}

/** Whether any of these words comes here or later. */
export function isAhead(from: Word | undefined, words: readonly string[]): boolean {
  if (from) for (const word of words) if ((from.lastPlaces.get(word) ?? -1) >= from.pos.index) return true;
  return false;
}

/** Reminder text has no rules meaning. */
export function withoutReminders(text: string): string {
  return text.replace(/[^\S\n]?\([^()]*\)/g, '');
}

/** Splits a paragraph after each full stop that is outside quotation marks, or that ends them. */
export function sentencesOf(paragraph: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  let quoted = false;
  for (const { 0: mark, index } of paragraph.matchAll(/\.?["“”]|\./g)) {
    if (mark !== '.') quoted = !quoted;
    const end = index + mark.length;
    if (quoted || !mark.startsWith('.') || !/^\s+[^\sa-z]/.test(paragraph.slice(end, end + 4))) continue;
    sentences.push(paragraph.slice(start, end));
    start = end;
  }
  return [...sentences, paragraph.slice(start)].map((sentence) => sentence.trim()).filter(Boolean);
}
