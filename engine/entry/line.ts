export const LINE_LIMITS = { characters: 600, words: 32, pasted: 6000 } as const;

export interface Word {
  readonly text: string;
  /** Its place in the line. */
  readonly from: number;
  readonly to: number;
  readonly followsComma: boolean;
  /** The line ends in it, so more of it may be to come. */
  readonly isOpen: boolean;
}

/** Quoted text is one word. Commas only separate, and a closing `?`, `!`, `.` or `:` is dropped. */
export function wordsOf(line: string): Word[] {
  let end = 0;
  return Array.from(line.matchAll(/["“][^"”]*["”]?|w\/(?=\p{L}{3})|[@>]|-+>|[^\s,;"“()?!@]+/gu)).flatMap(
    ({ 0: whole, index: from }) => {
      const text = /^["“]/.test(whole)
        ? whole
        : whole
            .replace(/[.:]+$/, '')
            .replace(/[’‘]/g, "'")
            .replace(/^[−–]/, '-');
      const followsComma = line.slice(end, from).includes(',');
      end = from + whole.length;
      return text === '' || text === '-'
        ? []
        : { text, from, to: from + text.length, followsComma, isOpen: from + text.length === line.length };
    },
  );
}

/** The first of several lines that were typed or pasted as one, and the rest. */
export function firstOf(lines: string): readonly [first: string, rest: string] {
  const unquoted = lines.replace(/["“][^"”]*["”]?/g, (quote) => '"'.repeat(quote.length));
  const end = /(?<=\S.*)(?:[;\n]+|(?<=\p{L}{3}|\d)\. |(?<=\?) |(?<=\S \S+),? (?:and )?then )/iu.exec(unquoted);
  const rest = end ? lines.slice(end.index + end[0].length).replace(/^[\s;]+/, '') : '';
  return [end ? lines.slice(0, end.index) : lines, rest];
}

/** Why a line is refused unread, where it is past a limit. */
export function excessOf(lines: string): string | undefined {
  const { characters, words, pasted } = LINE_LIMITS;
  if (lines.length > pasted) return `Up to ${pasted} characters can be pasted at once. Paste the lines in parts.`;
  const [line] = firstOf(lines);
  if (line.length > characters) return `A line holds ${characters} characters. Use “Card by its text” for a long card.`;
  if (wordsOf(line).length > words) return `A line holds ${words} words. Put each card or step on a line of its own.`;
  return undefined;
}
