import type { DocumentSource, Section } from '../source';
import { dateOf, isDateLine, withoutPageNumbers } from './lines';
import { textOf } from './numbered';
import { missingFrom, passage, withUniqueIds } from './sections';

type MagicPolicy = 'tournament' | 'infractions';

const TITLES: Record<MagicPolicy, string> = {
  tournament: 'Tournament Rules',
  infractions: 'Infraction Procedure Guide',
};
const CHAPTER = /^(\d{1,2})\. (\p{Lu}.{0,60}[^.])$/u;
const SECTION = /^(\d{1,2}\.\d{1,2})\.? (\p{Lu}.{0,100}[^.])$/u;
const APPENDIX = /^Appendix ([A-Z]) ?[—–-] ?(.+)$/i;
/** An infraction's heading has its penalty in a column of its own. */
const PENALTY = /( — .+?) (No Penalty|Warning|Game Loss|Match Loss|Disqualification)$/;

const isContentsLine = (line: string): boolean => line.includes('.....');

type Heading = Omit<Section, 'text'>;

/** Within a chapter, sections count up; anything else is a reference that wrapped onto a new line. */
function follows(number: string, previous: Heading | undefined): boolean {
  const [chapter = 0, section = 0] = number.split('.').map(Number);
  const [lastChapter = 0, lastSection = 0] = (previous?.number ?? '').split('.').map(Number);
  return previous === undefined || chapter > lastChapter || (chapter === lastChapter && section > lastSection);
}

function headingAt(lines: readonly string[], at: number, previous: Heading | undefined): Heading | undefined {
  const line = lines[at] ?? '';
  const [, letter, subject] = APPENDIX.exec(line) ?? [];
  if (letter) return { id: `Appendix ${letter}`, number: null, heading: `Appendix ${letter}: ${subject}`, depth: 0 };
  if (previous?.number === null) return undefined;
  const [, number, heading = ''] = SECTION.exec(line) ?? CHAPTER.exec(line) ?? [];
  if (!number || !follows(number, previous)) return undefined;
  if (number.includes('.')) return { id: number, number, heading: heading.replace(PENALTY, '$1 ($2)'), depth: 1 };
  // An item in a numbered list looks like a chapter, but is not the last such line before the chapter's first section.
  const next = lines.slice(at + 1, at + 100).find((later) => SECTION.test(later) || later.startsWith(`${number}. `));
  return SECTION.test(next ?? '') && next?.startsWith(`${number}.`)
    ? { id: number, number, heading, depth: 0 }
    : undefined;
}

function sectionsOf(lines: readonly string[]): Section[] {
  const introduction: string[] = [];
  const parts: { heading: Heading; lines: string[] }[] = [];
  lines.forEach((line, at) => {
    const heading = headingAt(lines, at, parts.at(-1)?.heading);
    if (heading) parts.push({ heading, lines: [] });
    else if (!/^(introduction|contents)$/i.test(line)) (parts.at(-1)?.lines ?? introduction).push(line);
  });
  const sections = parts.map((part) => ({ ...part.heading, text: textOf(part.lines) }));
  if (introduction.length > 0) sections.unshift(passage('Introduction', 'Introduction', textOf(introduction), 0));
  return withUniqueIds(sections);
}

export function parseMagicPolicy(format: MagicPolicy, pages: readonly string[]): DocumentSource {
  const date = dateOf(pages);
  const lines = withoutPageNumbers(pages);
  const [first, last] = [lines.findIndex(isContentsLine), lines.findLastIndex(isContentsLine)];
  const start = lines.slice(0, 12).findIndex(isDateLine) + 1;
  const sections = sectionsOf(lines.filter((_, at) => at >= start && (at < first || at > last)));
  const contents = lines.filter(isContentsLine).flatMap((line) => /^(\d+\.\d+|Appendix [A-Z])/.exec(line)?.[1] ?? []);
  const partial = missingFrom(sections, contents.length > 0 ? contents : ['1.1', 'Appendix A']);
  return { holds: 'document', format, game: 'magic', title: TITLES[format], version: date, date, partial, sections };
}
