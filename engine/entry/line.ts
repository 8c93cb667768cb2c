export const LINE_LIMITS = { characters: 600, words: 32, pasted: 6000 } as const;

/** A place in a line, in characters. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Word extends Span {
  readonly text: string;
  readonly followsComma: boolean;
  /** The line ends in it, so more of it may be to come. */
  readonly isOpen: boolean;
}

/** A judge's shorthand, and the word that the grammar knows for each. */
const SHORTHAND: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '-> --> > => →': 'to',
    '@': 'at',
    'w/': 'with',
    'w/o': 'without',
    'atk atks attk': 'attacks',
    'blk blks': 'blocks',
    'trig trigs': 'trigger',
    'tgt tgts': 'targeting',
    'ctrl ctrls': 'controls',
    'tok tkn': 'token',
    exh: 'exhausted',
    cmdr: 'commander',
    b4: 'before',
    incl: 'including',
    '2nd': 'second',
    'vs versus': 'against',
  }).flatMap(([spellings, word]) => spellings.split(' ').map((spelling) => [spelling, word] as const)),
);

/** A quotation, a sign that needs no space around it, or a run of anything else. A `/` between words parts them. */
const WORD =
  /["“][^"”]*["”]?|w\/(?=\p{L}{3})|[-=]*>|[@→]|\p{L}{3,}(?=\/\p{L}{3})|(?!\/\p{L})(?:(?!-+>)[^\s,;"“()?!@>→])+/gu;

/** Quoted text is one word. Commas only separate, and a closing `?`, `!`, `.` or `:` is dropped. */
export function wordsOf(line: string): Word[] {
  let end = 0;
  return Array.from(line.matchAll(WORD)).flatMap(({ 0: whole, index: from }) => {
    const typed = /^["“]/.test(whole)
      ? whole
      : whole
          .replace(/[.:]+$/, '')
          .replace(/[’‘]/g, "'")
          .replace(/(?<=\p{L}{3})'d$/u, 'ed')
          .replace(/^[−–]/, '-');
    const followsComma = /[,/]/.test(line.slice(end, from));
    // `w` is also white mana, which ends a line or follows its own words.
    const isWith =
      /^w$/.test(typed) &&
      /^ \S/.test(line.slice(from + 1)) &&
      !/\b(paying|pays|paid|for|floating|floats|[wubrg]) $/i.test(line.slice(0, from).replace(/^b $/, '')) &&
      !/^ (floating|mana|in pool)/.test(line.slice(from + 1));
    const [text, to] = [isWith ? 'with' : (SHORTHAND.get(typed.toLowerCase()) ?? typed), from + typed.length];
    end = from + whole.length;
    return text === '' || text === '-' ? [] : { text, from, to, followsComma, isOpen: to === line.length };
  });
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
