import type { DocumentSource, Section } from '../source';
import { dateOf } from './lines';
import { type Opening, ruleSection, splitRules, textOf } from './numbered';
import { missingFrom, passage, withUniqueIds } from './sections';

/** Subrules skip l and o. */
const LETTERS = 'abcdefghijkmnpqrstuvwxyz';
const OPENING = /^(\d{3})\.(?:(\d+)([a-z]{1,2})?(\.?))?(?: |(?<=\d\.)(?=[A-Z]))(.+)$/;
const CHAPTER = /^(\d)\. (.+)$/;

function openingOf(line: string): Opening | undefined {
  const [, rule, point, letters, dot, rest = ''] = OPENING.exec(line) ?? [];
  if (rule === undefined) return undefined;
  if (point === undefined) return { number: rule, path: [Number(rule)], rest, wellFormed: true };
  const number = `${rule}.${point}${letters ?? ''}`;
  const path = [Number(rule), Number(point)];
  if (letters === undefined) return { number, path, rest, wellFormed: dot === '.' };
  const place = (letters.length - 1) * LETTERS.length + LETTERS.indexOf(letters.slice(-1)) + 1;
  return { number, path: [...path, place], rest, wellFormed: dot === '' };
}

function rulesOf(lines: readonly string[]): Section[] {
  const chapters = new Map<string, Section>();
  const body = lines.filter((line, at) => {
    const [, number, heading] = CHAPTER.exec(line) ?? [];
    if (!number || !heading || !lines[at + 1]?.startsWith(`${number}00. `)) return true;
    chapters.set(`${number}00`, { id: number, number, heading, text: '', depth: 0 });
    return false;
  });
  return splitRules(body, openingOf).flatMap(({ number, path, lines: own }) => {
    const chapter = chapters.get(number);
    // Under 701 and 702, a rule such as "702.9. Flying" is a heading too.
    const rule = ruleSection(number, textOf(own), path.length, path.length < 3);
    return chapter ? [chapter, rule] : [rule];
  });
}

function glossaryOf(lines: readonly string[]): Section[] {
  const entries: { term: string; lines: string[] }[] = [];
  for (const line of lines) {
    const entry = entries.at(-1);
    const isDefined = entry === undefined || /[.!”"]\)?$/.test(entry.lines.at(-1) ?? '');
    const looksLikeTerm =
      (line.length < 60 || line.endsWith('(Obsolete)')) && !/[.:][”")]*$/.test(line) && !/^(\d\.|See) /.test(line);
    if (isDefined && looksLikeTerm) entries.push({ term: line, lines: [] });
    else entry?.lines.push(line);
  }
  if (entries.length === 0) return [];
  const terms = entries.map(({ term, lines: own }) => passage(term, term, textOf(own), 2));
  return [passage('Glossary', 'Glossary', '', 0), ...terms];
}

export function parseMagicRules(lines: readonly string[]): DocumentSource {
  const firstRule = lines.findIndex((line) => (openingOf(line)?.path.length ?? 0) > 1);
  const front = lines.slice(0, Math.max(firstRule, 0));
  const contentsEnd = front.lastIndexOf('Credits') + 1;
  const contents = front.slice(0, contentsEnd).flatMap((line) => openingOf(line)?.number ?? []);
  const endOf = (heading: string): number =>
    lines.includes(heading, contentsEnd) ? lines.lastIndexOf(heading) : lines.length;
  const [glossary, credits] = [endOf('Glossary'), endOf('Credits')];
  const sections = withUniqueIds([
    ...rulesOf(lines.slice(contentsEnd, Math.min(glossary, credits))),
    ...glossaryOf(lines.slice(glossary + 1, credits)),
  ]);
  const ending = credits === lines.length ? 'It stops before the end of the glossary.' : null;
  const partial = missingFrom(sections, [...(contents.length > 0 ? contents : ['100', '900']), 'Glossary']) ?? ending;
  const date = dateOf(lines);
  const title = 'Comprehensive Rules';
  return { holds: 'document', format: 'rules', game: 'magic', title, version: date, date, partial, sections };
}
