/** Far deeper than a card file or a saved ruling goes, and far short of what would overflow the stack. */
export const JSON_NESTING = 200;

const MANY_BRACKETS = new RegExp(`^(?:[^[{]*[[{]){${JSON_NESTING + 1}}`);

/** Asked before parsing, since `JSON.parse` would spend seconds and gigabytes on a file of brackets. */
export function nestsTooDeep(json: string): boolean {
  // A line of a bulk file has too few brackets to need the count.
  if (!MANY_BRACKETS.test(json)) return false;
  let depth = 0;
  let isQuoted = false;
  for (let at = 0; at < json.length && depth <= JSON_NESTING; at++) {
    const character = json[at];
    if (character === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += Number(character === '\\');
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth > JSON_NESTING;
}
