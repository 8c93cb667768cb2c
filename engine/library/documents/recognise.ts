import type { GameName } from '../../scenario/types';
import { Refusal } from '../refusal';
import type { DocumentFormat, DocumentSource } from '../source';
import { passagesOf } from './article';
import { dateOf, linesOf } from './lines';
import { parseMagicPolicy } from './magic-policy';
import { parseMagicRules } from './magic-rules';
import { parseRiftboundRules } from './riftbound-rules';

type Lines = readonly string[];

const RULEBOOKS: readonly (readonly [title: RegExp, parse: (lines: Lines) => DocumentSource])[] = [
  [/^riftbound\W+core rules\W*(v?[\d.]+)?$/i, (lines) => parseRiftboundRules('rules', lines)],
  [/^riftbound\W+tournament rules\W*$/i, (lines) => parseRiftboundRules('tournament', lines)],
  [/^magic\W+the gathering\W+comprehensive rules$/i, parseMagicRules],
  [/^magic\W+(the gathering\W+)?tournament rules$/i, (lines) => parseMagicPolicy('tournament', lines)],
  [/^magic\W+(the gathering\W+)?infraction procedure guide$/i, (lines) => parseMagicPolicy('infractions', lines)],
];

const GAME_WORDS: Record<GameName, RegExp> = {
  riftbound: /\b(riftbound|core rules|showdowns?|main deck)\b|\[[MAC]\]/gi,
  magic: /\b(magic|wizards of the coast|comprehensive rules|mana)\b/gi,
};

function gameOf(lines: Lines): GameName | null {
  const text = lines.join(' ');
  const mentions = (game: GameName): number => text.match(GAME_WORDS[game])?.length ?? 0;
  const lead = mentions('riftbound') - mentions('magic');
  if (lead === 0) return null;
  return lead > 0 ? 'riftbound' : 'magic';
}

function parseArticle(lines: Lines, head: Lines, fileTitle: string): DocumentSource {
  const isRegular = head.some((line) => /^judging at regular\b/i.test(line));
  const first = (head.find((line) => /\p{L}/u.test(line)) ?? 'Untitled').replace(/^#+ /, '').slice(0, 80);
  const article: DocumentFormat = /\bFAQ\b/.test(first) ? 'faq' : 'reference';
  const date = dateOf(lines);
  // With no date under it, the first line may be a mere heading.
  const title = (date === null && fileTitle.trim().slice(0, 80)) || first;
  return {
    holds: 'document',
    format: isRegular ? 'regular' : article,
    game: isRegular ? 'magic' : gameOf(lines),
    title: isRegular ? 'Judging at Regular' : title,
    version: date,
    date,
    partial: null,
    sections: passagesOf(lines),
  };
}

/** Recognises a rules document by its title. Any other text is kept as a reference. */
export function parseDocument(text: string, fileTitle = ''): DocumentSource {
  const lines = linesOf(text);
  if (lines.length === 0) throw new Refusal('It holds no text. A scanned PDF has only pictures of its pages.');
  const head = lines.slice(0, 6);
  const titles = head.flatMap((line, at) => [line, `${line} ${head[at + 1]}`]).map((line) => line.replace(/^#+ /, ''));
  const [, parse] = RULEBOOKS.find(([title]) => titles.some((line) => title.test(line))) ?? [];
  if (!parse) return parseArticle(lines, head, fileTitle);
  const document = parse(lines);
  if (!document.sections.some(({ number }) => number !== null)) {
    throw new Refusal(`It has the title of the ${document.title}, but no numbered rules.`);
  }
  if (document.version === null) {
    throw new Refusal(`It has no date under its title, so there is no telling which ${document.title} it holds.`);
  }
  return document;
}
