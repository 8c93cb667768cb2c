import { Refusal } from '../refusal';
import type { Section } from '../source';
import { endsSentence, paragraphsOf, startsLowerCase } from './lines';

/** A line that begins with something shaped like a rule's number. */
export interface Opening {
  readonly number: string;
  /** Each level as a count from 1: `479.4.e` is 479, 4, 5. */
  readonly path: readonly number[];
  readonly rest: string;
  /** False where the number lacks the punctuation that the document gives its rules. */
  readonly wellFormed: boolean;
}

export interface NumberedRule extends Opening {
  readonly lines: string[];
}

/** A line that ends like this runs on into a reference, which is not the start of a rule. */
const LEADS_TO_REFERENCE = /(\b([Ss]ee|rules?|section|and|or|in|to|of|through)|[,(])$/;

function comesNext(previous: readonly number[], path: readonly number[]): boolean {
  const last = path.length - 1;
  return path.every((part, at) => part === (previous[at] ?? 0) + Number(at === last));
}

function opensRule(opening: Opening, previous: NumberedRule | undefined): boolean {
  if (!previous) return opening.wellFormed;
  if (!LEADS_TO_REFERENCE.test(previous.lines.at(-1) ?? '') && opening.wellFormed) return true;
  // Items of a list end in "and" or "or", but "See rule" can be followed by the next rule's own number.
  return comesNext(previous.path, opening.path) && !/\b([Ss]ee|[Ss]ee rules?)$/.test(previous.lines.at(-1) ?? '');
}

/** Gives each rule the lines up to the next one. Lines before the first rule are left out. */
export function splitRules(lines: readonly string[], openingOf: (line: string) => Opening | undefined): NumberedRule[] {
  const rules: NumberedRule[] = [];
  for (const line of lines) {
    const opening = openingOf(line);
    if (opening && opensRule(opening, rules.at(-1))) rules.push({ ...opening, lines: [opening.rest] });
    else rules.at(-1)?.lines.push(line);
  }
  refuseIfGarbled(rules);
  return rules;
}

/** An extraction that reads a page in columns leaves numbers with no text, or in the middle of a sentence. */
function refuseIfGarbled(rules: readonly NumberedRule[]): void {
  const astray = rules.filter(({ lines }) => {
    const first = lines.find(Boolean);
    return first === undefined || startsLowerCase(first);
  });
  if (astray.length <= Math.max(2, rules.length / 50)) return;
  throw new Refusal(
    `Its numbers stand beside the wrong text: ${astray.length} of ${rules.length} rules are empty or begin in ` +
      `mid-sentence, starting with ${astray[0]?.number}. This happens when a PDF's text is extracted in columns. ` +
      'Import the PDF itself.',
  );
}

function isHeading(text: string): boolean {
  return text.length <= 60 && !text.includes('\n') && !endsSentence(text);
}

export function ruleSection(number: string, text: string, depth: number, mayHead: boolean): Section {
  const heading = mayHead && isHeading(text) ? text : null;
  return { id: number, number, heading, text: heading === null ? text : '', depth };
}

export function textOf(lines: readonly string[]): string {
  return paragraphsOf(lines).join('\n');
}
