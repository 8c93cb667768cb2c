import type { DocumentSource, Section } from '../source';
import { identify, RIFTBOUND_TITLES, type RiftboundRulebook, shortfall } from './editions';
import { dateOf } from './lines';
import { type Opening, ruleSection, splitRules, textOf } from './numbered';
import { withUniqueIds } from './sections';

const OPENING = /^(\d{3}(?:\.(?:\d+|[a-z]))*)(\.?)(?: (.*))?$/;

function openingOf(line: string): Opening | undefined {
  const [, number, dot, rest = ''] = OPENING.exec(line) ?? [];
  if (number === undefined || (!dot && !number.includes('.'))) return undefined;
  const path = number.split('.').map((part) => (/\d/.test(part) ? Number(part) : Number.parseInt(part, 36) - 9));
  return { number, path, rest, wellFormed: dot === '.' };
}

/** Headings are numbered like any rule; one at a round hundred begins a chapter. */
export function riftboundSection(number: string, text: string): Section {
  const section = ruleSection(number, text, number.split('.').length, !number.includes('.'));
  return section.heading !== null && number.endsWith('00') ? { ...section, depth: 0 } : section;
}

/** `edition` is a version or a date. */
export function riftboundRulebook(book: RiftboundRulebook, edition: string | null, rules: Section[]): DocumentSource {
  const { version, date } = identify(book, edition);
  return {
    holds: 'document',
    format: book,
    game: 'riftbound',
    title: RIFTBOUND_TITLES[book],
    version,
    date,
    partial: shortfall(book, date, rules),
    sections: withUniqueIds(rules),
  };
}

export function parseRiftboundRules(book: RiftboundRulebook, lines: readonly string[]): DocumentSource {
  const rules = splitRules(lines, openingOf).map((rule) => riftboundSection(rule.number, textOf(rule.lines)));
  return riftboundRulebook(book, dateOf(lines), rules);
}
