import type { Source } from '../source';

/** A run of a rule's text; one with a number refers to that rule. */
export interface Run {
  readonly at: number;
  readonly text: string;
  readonly number?: string;
}

const REFERENCE =
  /\b\d{3}(?:\.\d+(?:[a-z]{1,2}\b)?(?:\.(?:\d+|[a-z]\b))*)|(?<=\b(?:[Rr]ules?:?|[Ss]ee|[Ss]ections?) )\d{1,3}(?:\.\d+)?\b/g;
const SENTENCE_BREAK = /(?<=[a-z)”][.?!]) (?=[A-Z])/;

/** How the documents name one another. They reuse each other's numbers. */
const NAMES: Readonly<Record<string, RegExp>> = {
  rules: /\b(CR|Core Rules|Comprehensive Rules)\b/i,
  tournament: /\b(MTR|Tournament Rules)\b/i,
  infractions: /\b(IPG|Infraction Procedure Guide)\b/i,
};

/** Finds references to the rules of a document of this format, but none in a sentence that names another. */
export function runsOf(paragraph: string, format: Source['format'], exists: (number: string) => boolean): Run[] {
  const others = Object.entries(NAMES).flatMap(([other, name]) => (other === format ? [] : name));
  const runs: Run[] = [];
  let [sentenceAt, next] = [0, 0];
  for (const sentence of paragraph.split(SENTENCE_BREAK)) {
    const matches = others.some((name) => name.test(sentence)) ? [] : sentence.matchAll(REFERENCE);
    for (const { 0: number, index } of matches) {
      if (!exists(number)) continue;
      const at = sentenceAt + index;
      if (at > next) runs.push({ at: next, text: paragraph.slice(next, at) });
      runs.push({ at, text: number, number });
      next = at + number.length;
    }
    sentenceAt += sentence.length + 1;
  }
  return next < paragraph.length ? [...runs, { at: next, text: paragraph.slice(next) }] : runs;
}
