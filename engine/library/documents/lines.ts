import { tidyLines } from '../markup';

const PAGE_MARKER = /^=+ PAGE \d+ =+$/i;
const LIST_ITEM = /^([•●◦▪*–-]|\d{1,2}\.|[A-Z]\.) |^Examples?:/;
const SENTENCE_END = /[.:?!][”"’')\]]*$/;
/** No line that was wrapped at the margin is shorter than this. */
const SHORT_LINE = 45;

/** The lines of a document, without the ligatures, page markers and stray spaces that a PDF leaves. */
export function linesOf(text: string): string[] {
  const plain = text.replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC')).replaceAll('\f', '\n');
  return tidyLines(plain)
    .replace(/(?<=[\p{L}\]]) (?=[,.;:)]( |$))/gmu, '')
    .split('\n')
    .filter((line) => line !== '' && !PAGE_MARKER.test(line));
}

/** Page numbers count up from the first line; any other bare number belongs to a table. */
export function withoutPageNumbers(lines: readonly string[]): string[] {
  let page = 1;
  return lines.filter((line) => {
    if (line !== String(page)) return true;
    page++;
    return false;
  });
}

export function endsSentence(line: string): boolean {
  return SENTENCE_END.test(line);
}

export function startsLowerCase(line: string): boolean {
  return /^\p{Ll}/u.test(line);
}

function wrapsOnto(previous: string, line: string): boolean {
  if (startsLowerCase(line)) return true;
  return !LIST_ITEM.test(line) && !endsSentence(previous) && (previous.length >= SHORT_LINE || /^\d/.test(line));
}

/** Joins the lines that were broken at the margin. */
export function paragraphsOf(lines: readonly string[], continues = wrapsOnto): string[] {
  const paragraphs: string[][] = [];
  for (const line of lines.filter(Boolean)) {
    const paragraph = paragraphs.at(-1);
    if (paragraph && continues(paragraph.at(-1) ?? '', line)) paragraph.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs.map((paragraph) => paragraph.join(' '));
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(?<month>${MONTHS.join('|')})[a-z]*\\.?`;
const DATES = [
  /(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)/,
  // Both publishers are American, and write the month first.
  /(?<month>\d\d?)\/(?<day>\d\d?)\/(?<year>\d{4})/,
  new RegExp(`${MONTH} (?<day>\\d\\d?),? (?<year>\\d{4})`, 'i'),
  new RegExp(`(?<day>\\d\\d?) ${MONTH},? (?<year>\\d{4})`, 'i'),
];
const DATE_LINE = /^(last updated|updated|published|effective|these rules are effective)\b/i;

export function isDateLine(line: string): boolean {
  return line.length < 80 && DATE_LINE.test(line);
}

/** The date that a document gives under its title, as `2026-04-17`. */
export function dateOf(lines: readonly string[]): string | null {
  const line = lines.slice(0, 12).find(isDateLine) ?? '';
  const { year, month = '', day = '' } = DATES.map((date) => date.exec(line)?.groups).find(Boolean) ?? {};
  const monthNumber = Number(month) || MONTHS.indexOf(month.toLowerCase()) + 1;
  if (!year || monthNumber > 12) return null;
  return `${year}-${String(monthNumber).padStart(2, '0')}-${day.padStart(2, '0')}`;
}
