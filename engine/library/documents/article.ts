import type { Section } from '../source';
import { endsSentence, isDateLine, paragraphsOf, startsLowerCase } from './lines';
import { passage, withUniqueIds } from './sections';

/** Keeps a passage short enough to be a useful search result. */
const MOST_PARAGRAPHS = 20;
const WIDEST_PAGE = 200;

function headingIn(paragraph: string): string | undefined {
  if (/^#+ /.test(paragraph)) return paragraph.replace(/^#+ /, '');
  if (!/^\p{Lu}/u.test(paragraph)) return undefined;
  const isQuestion = /\?[”"]?$/.test(paragraph) && paragraph.length <= 600;
  return isQuestion || (paragraph.length <= 200 && !endsSentence(paragraph)) ? paragraph : undefined;
}

function shortened(heading: string): string {
  return heading.length > 70 ? `${heading.slice(0, 70).replace(/ \S*$/, '')}…` : heading;
}

/** Divides prose with no rule numbers at its headings, or in an FAQ at its questions. */
export function passagesOf(lines: readonly string[]): Section[] {
  const body = lines.filter((line, at) => at >= 12 || !isDateLine(line));
  const isWrapped = body.every((line) => line.length <= WIDEST_PAGE);
  const paragraphs = isWrapped ? paragraphsOf(body) : paragraphsOf(body, (_, line) => startsLowerCase(line));
  const parts: { heading: string | null; paragraphs: string[] }[] = [];
  for (const paragraph of paragraphs) {
    const heading = headingIn(paragraph);
    const part = parts.at(-1);
    if (heading) parts.push({ heading, paragraphs: [] });
    else if (part && part.paragraphs.length < MOST_PARAGRAPHS) part.paragraphs.push(paragraph);
    else parts.push({ heading: null, paragraphs: [paragraph] });
  }
  return withUniqueIds(
    parts.map(({ heading, paragraphs: own }, at) =>
      passage(heading ? shortened(heading) : `Part ${at + 1}`, heading, own.join('\n'), 1),
    ),
  );
}
