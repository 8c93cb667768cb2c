/** Finds which of many texts hold a phrase, with those texts and their places, in order and on demand. */
export type Haystack = (phrase: string) => Generator<{ at: number; text: string }>;

const SEPARATOR = '\0';

/** One pass over one long string is several times quicker than a pass over each of thousands. */
export function haystack(texts: readonly string[]): Haystack {
  const whole = texts.join(SEPARATOR);
  let end = 0;
  const ends = texts.map(({ length }) => {
    end += length + SEPARATOR.length;
    return end;
  });
  // A judge types a letter at a time, and what holds a phrase that is nowhere is nowhere either.
  let absent = SEPARATOR;
  return function* (phrase) {
    if (phrase.includes(absent)) return;
    let at = 0;
    while (at < ends.length) {
      const found = whole.indexOf(phrase, ends[at - 1] ?? 0);
      if (found < 0 && at === 0) absent = phrase;
      if (found < 0) return;
      while ((ends[at] ?? Number.POSITIVE_INFINITY) <= found) at++;
      yield { at, text: whole.slice(ends[at - 1] ?? 0, (ends[at] ?? 0) - SEPARATOR.length) };
      at++;
    }
  };
}
