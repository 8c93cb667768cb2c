import type { DeckPart } from '../core/decks';
import { nameKey } from '../core/names';

/** What one line of a decklist says. */
export type ListLine =
  | { readonly is: 'empty' | 'remark' }
  | { readonly is: 'heading'; readonly heading: Heading }
  | { readonly is: 'owner'; readonly owner: string }
  | {
      readonly is: 'card';
      readonly count: number | undefined;
      /** As written, then without a printing's marks, then any collector number. */
      readonly names: readonly string[];
      /** Where the line names its own part. */
      readonly part?: DeckPart;
    };

/** A `group` sorts cards within a part. What is `ignored` is in no deck. */
export type Heading = DeckPart | 'group' | 'ignored';

const HEADINGS: Readonly<Record<Heading, RegExp>> = {
  main: /^(deck|main|maindeck|mainboard|md|decklist)$/,
  side: /^(side|sideboard|sidedeck|sb)$/,
  commander: /^(commanders?|commandzone|cmdr)$/,
  companion: /^companions?$/,
  legend: /^(champion)?legends?$/,
  'extra-legend': /^(additional|extra)legends?$/,
  champion: /^(chosen)?champions?$/,
  battlefield: /^battlefields?$/,
  rune: /^(runes?|runedeck|runepool)$/,
  group:
    /^(creatures?|lands?|(other)?spells?|instants?|sorcery|sorceries|instantsandsorc(eries)?|artifacts?|enchantments?|planeswalkers?|battles?|units?|gears?|other)$/,
  ignored: /^(about|maybeboard|considering|tokens?|metadata|stickers|attractions)$/,
};

/** Whatever marks or count stand round it: `// SIDEBOARD`, `Creatures (12)`, `24 Lands`. */
export function headingOf(text: string): Heading | undefined {
  const key = nameKey(text.replace(/\d+( cards)?/gi, ''));
  return (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].test(key));
}

const OWNER = /^(?:\/\/|#)?\s*(?:player(?: name)?|pilot|owner)\s*[:=]\s*(.+)$/i;
const LEADING_COUNT = /^(\d+)(?:[.,]0+)?(?:\s*[x×](?=[\s,;]|[a-z]{3}-\w*\d)|(?=[\s,;]))[\s,;]*(.+)$/i;
const TRAILING_COUNT = /^(.+?)(?:\s+[x×]\s?|\s*[\t,;]\s*)(\d+)$/i;
const CODE = /\b([a-z]{2,3}-[a-z]{0,2}\d{1,3})[a-z*]?(?:[-/]\d+)*/i;

function namesIn(written: string): string[] {
  const name = written.replace(/^"(.*)"$/, '$1').trim();
  const bare = name
    .replace(/^\[[^\]]*\]\s*/, '')
    .replace(/\s+(\([\w -]{2,8}\)|[[<]|\*\w+\*|#[!\w]).*$/, '')
    .replace(/\t.*/, '');
  const [code, plainCode] = CODE.exec(name) ?? [];
  // An alternate art has a letter after its number, and is the same card.
  const codes = code && plainCode ? [code.replace(/\/.*|-\d$/, ''), plainCode] : [];
  return [...new Set([name, bare, ...codes])].filter(Boolean);
}

export function parseListLine(written: string): ListLine {
  const text = written.replace(/^[\s,;]+|[\s,;]+$/g, '').replace(/^[-•] /, '');
  if (!text) return { is: 'empty' };
  const owner = OWNER.exec(text)?.[1];
  if (owner) return { is: 'owner', owner };
  const heading = headingOf(text);
  if (heading) return { is: 'heading', heading };
  if (/^(\/\/|#|total\b.*\d|\d+ cards\b)/i.test(text) || !/[\p{L}\p{N}]/u.test(text)) return { is: 'remark' };

  const [, label = '', labelled = ''] = /^([\p{L} ]+):\s*(.+)$/u.exec(text) ?? [];
  const own = [headingOf(label), /\*CMDR\*|\[Commander/i.test(text) ? ('commander' as const) : undefined].find(
    (one) => one && one !== 'group' && one !== 'ignored',
  );
  const rest = own && headingOf(label) ? labelled : text;
  const [, leading, after] = LEADING_COUNT.exec(rest) ?? [];
  const [, before, trailing] = TRAILING_COUNT.exec(rest) ?? [];
  const count = leading ?? trailing;
  return {
    is: 'card',
    count: count === undefined ? undefined : Number(count),
    names: namesIn(after ?? before ?? rest),
    part: own as DeckPart | undefined,
  };
}

/** Tabletop Simulator writes a whole deck on one line, a code for each copy. */
export const oneCodeALine = (text: string): string =>
  text.replace(/^(?:[a-z]{2,3}-\w+\*?-\d+(?: +|$)){2,}$/gim, (codes) =>
    codes.trim().replace(/\S+ */g, '1 $&\n').trimEnd(),
  );
