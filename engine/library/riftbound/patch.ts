import { diffArrays } from 'diff';

/** A word, symbol, punctuation mark or whole reminder, with the white space before it. */
interface Token {
  readonly space: string;
  readonly text: string;
  /** The same for both symbol notations, both quote styles and either case. */
  readonly key: string;
}

const TOKEN = /(\s*)(\([^()]*\)|:rb_\w+:|\[[^[\]]*\]|[\p{L}\p{N}'’]+|\S)/gu;
const SYMBOLS: readonly (readonly [RegExp, string])[] = [
  [/:rb_might:|\[s\]/g, '[m]'],
  [/:rb_exhaust:|\[t\]/g, '[e]'],
  [/:rb_energy_(\d+):/g, '[$1]'],
  [/’/g, "'"],
  [/[“”]/g, '"'],
];
const RUNE = /^(:rb_rune_\w+:|\[[ac]\])$/;
/** Transcriptions of errata leave these out. */
const SMALL_WORDS = new Set(['a', 'an', 'the', 'its', 'their', 'your']);

function tokensOf(wording: string): Token[] {
  return Array.from(wording.replaceAll(' (...)', '').matchAll(TOKEN), ([, space = '', text = '']) => ({
    space,
    text,
    key: SYMBOLS.reduce((key, [symbol, spelling]) => key.replace(symbol, spelling), text.toLowerCase()),
  }));
}

const isReminder = ({ key }: Token): boolean => key.startsWith('(');
const isSlight = (token: Token): boolean => isReminder(token) || SMALL_WORDS.has(token.key);

function standsFor(quoted: Token, printed: Token): boolean {
  if (isReminder(quoted)) return isReminder(printed);
  return quoted.key === printed.key || (RUNE.test(quoted.key) && RUNE.test(printed.key));
}

/** Where each quoted token stands on the card, or -1 for a reminder that this printing leaves out. */
function alignFrom(start: number, quote: readonly Token[], card: readonly Token[]): number[] | undefined {
  const places: number[] = [];
  let at = start;
  for (const quoted of quote) {
    let printed = card[at];
    if (isReminder(quoted) && !(printed && isReminder(printed))) {
      places.push(-1);
      continue;
    }
    while (at > start && printed && !standsFor(quoted, printed) && isSlight(printed)) printed = card[++at];
    if (!printed || !standsFor(quoted, printed)) return undefined;
    places.push(at++);
  }
  return at > start ? places : undefined;
}

function align(quote: readonly Token[], card: readonly Token[]): number[] | undefined {
  for (let start = 0; start < card.length; start++) {
    const places = alignFrom(start, quote, card);
    if (places) return places;
  }
  return undefined;
}

/** One token of an erratum: in its old wording, its new wording or both. */
interface Edit {
  readonly before?: Token;
  readonly after?: Token;
}

function editsBetween(before: Token[], after: Token[]): Edit[] {
  const old = before.values();
  return diffArrays(before, after, { comparator: (a, b) => a.key === b.key }).flatMap(({ value, added, removed }) =>
    value.map((token) => ({ before: added ? undefined : old.next().value, after: removed ? undefined : token })),
  );
}

/** Whether the card has each changed phrase already, between the words on either side of it. */
function showsEveryChange(edits: readonly Edit[], card: readonly Token[]): boolean {
  const phrases: Token[][] = [];
  let phrase: Token[] = [];
  let changed = false;
  for (const { before, after } of edits) {
    if (after) phrase.push(after);
    if (before && after) {
      if (changed) phrases.push(phrase);
      phrase = [after];
    }
    changed = !(before && after);
  }
  if (changed) phrases.push(phrase);
  return phrases.every((each) => align(each, card));
}

function carryOut(edits: readonly Edit[], places: readonly number[], card: readonly Token[]): string {
  const written = (tokens: readonly Token[]): string => tokens.map(({ space, text }) => space + text).join('');
  let next = places.find((place) => place >= 0) ?? 0;
  let result = written(card.slice(0, next));
  /** The card's own white space, owed to whichever token is written next. */
  let owed = card[next]?.space;
  const write = (space: string, text: string): void => {
    result += (owed ?? space) + text;
    owed = undefined;
  };
  const remaining = places.values();
  for (const { before, after } of edits) {
    const place = before ? (remaining.next().value ?? -1) : -1;
    const printed = card[place];
    if (!printed) {
      if (after && !before) write(after.space, after.text);
      continue;
    }
    for (const unquoted of card.slice(next, place)) {
      if (after || isReminder(unquoted)) write(unquoted.space, unquoted.text);
    }
    if (printed.space === '\n') owed = '\n';
    if (after) write(after.space, after.text === before?.text ? printed.text : after.text);
    next = place + 1;
  }
  return (result + written(card.slice(next))).trim();
}

/**
 * Makes an erratum's changes within a card's text, and keeps the card's own words, symbols and lines
 * wherever the erratum changes nothing. Gives the text back if it has the changes already, and
 * undefined if it has neither wording.
 */
export function patch(text: string, oldText: string, newText: string): string | undefined {
  const [card, before, after] = [tokensOf(text), tokensOf(oldText), tokensOf(newText)];
  const edits = editsBetween(before, after);
  const places = align(before, card);
  if (!places) return showsEveryChange(edits, card) ? text : undefined;
  // An erratum that only adds words leaves its old wording to be found in the corrected card.
  const words = (tokens: readonly Token[]): number => tokens.filter((token) => !isReminder(token)).length;
  return words(after) > words(before) && align(after, card) ? text : carryOut(edits, places, card);
}
