/** Finds which of many texts hold a phrase, with those texts and their places, in order and on demand. */
export type Haystack = (phrase: string) => Generator<{ at: number; text: string }>;

const SEPARATOR = '\0';
const FEW = 2000;

/** One pass over one long string is several times quicker than a pass over each of thousands. */
export function haystack(texts: readonly string[]): Haystack {
  const whole = texts.join(SEPARATOR);
  let end = 0;
  const ends = texts.map(({ length }) => {
    end += length + SEPARATOR.length;
    return end;
  });
  const textAt = (at: number): string => whole.slice(ends[at - 1] ?? 0, (ends[at] ?? 0) - SEPARATOR.length);

  function* scan(phrase: string): Generator<number> {
    for (let at = 0; at < ends.length; at++) {
      const found = whole.indexOf(phrase, ends[at - 1] ?? 0);
      if (found < 0) return;
      while ((ends[at] ?? Number.POSITIVE_INFINITY) <= found) at++;
      yield at;
    }
  }

  // A judge types a letter at a time, and only the texts that held the last phrase can hold a longer one.
  let last = { phrase: SEPARATOR, places: [] as number[] };
  return function* (phrase) {
    const isNarrower = phrase.includes(last.phrase) && last.places.length <= FEW;
    const places: number[] = [];
    for (const at of isNarrower ? last.places.filter((at) => textAt(at).includes(phrase)) : scan(phrase)) {
      places.push(at);
      yield { at, text: textAt(at) };
    }
    last = { phrase, places };
  };
}
