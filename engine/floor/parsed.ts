/** What reading outside input gives: the value, or a sentence that tells the judge what is wrong with it. */
export type Parsed<T> =
  { readonly value: T; readonly problem?: undefined } | { readonly value?: undefined; readonly problem: string };

/** JSON's value, or undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** For the edges of the program, where a problem becomes a message on screen. */
export function orThrow<T>(parsed: Parsed<T>): T {
  if (parsed.problem !== undefined) throw new Error(parsed.problem);
  return parsed.value;
}
