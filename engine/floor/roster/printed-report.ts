import type { Parsed } from '../parsed';

const RULE = /^\s*-{3,}[-\s]*$/;
const PAGE_FURNITURE =
  /^\s*(eventlink\b|(report|event|event date|event information):|page \d|(copyright\s*)?(©|\(c\))|copyright \d)/i;

/** The cells of a pasted printed report, headings first: fixed-width columns over a dashed rule. */
export function printedRows(pasted: readonly string[]): Parsed<string[][]> | undefined {
  const lines = pasted.filter((line) => line.trim());
  const rule = lines.findIndex((line, index) => RULE.test(line) && !PAGE_FURNITURE.test(lines[index - 1] ?? 'page 1'));
  const heading = lines[rule - 1];
  if (heading === undefined || /[,;|]/.test(heading)) return undefined;
  const rows = lines.slice(rule + 1).filter((line) => !RULE.test(line) && !PAGE_FURNITURE.test(line));
  if (!/\S(\s{2}|\t)\s*\S/.test(heading)) {
    const isReport = lines.some((line) => PAGE_FURNITURE.test(line)) && /\S \S/.test(heading);
    return isReport
      ? { problem: 'The report has lost the spaces that part its columns. Copy it again, or open its file.' }
      : undefined;
  }

  // Two headings may be one space apart, and are then told by the cells that start under each.
  const startsCells = (at: number): boolean =>
    rows.every((row) => /^ \S/.test(row.slice(at - 1)) && /\d/.test(row[at] ?? ''));
  const starts = [...heading.matchAll(/\S+/g)]
    .map(({ index }) => index)
    .filter((at, place) => place === 0 || /(\s{2}|\t)$/.test(heading.slice(0, at)) || startsCells(at));
  const split = (line: string): string[] => line.trim().split(/\s{2,}|\t/);
  // A long name can run up to the next column, and an empty cell leaves no gap of its own.
  const slice = (line: string): string[] => {
    const cuts = starts.map((start, index) => (index === 0 ? 0 : line.lastIndexOf(' ', start) + 1));
    const tight = /^(.*\S) (\d+)$/.exec(line.trim());
    if (tight && starts.length === 2) return tight.slice(1);
    return cuts.map((cut, index) => line.slice(cut, cuts[index + 1]));
  };
  return {
    value: [heading, ...rows].map((line) => (split(line).length === starts.length ? split(line) : slice(line))),
  };
}
