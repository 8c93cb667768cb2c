import { groupBy } from '../../core/groups';
import type { Book } from '../book';
import { type Call, rulingIn } from '../call';
import { ofType, type Person } from '../entry';
import { keptId } from '../event';
import { fold } from '../names';
import { bySeat } from '../roster/seats';
import { peopleIn } from '../search';
import { seatLetter } from '../words';
import type { Redact } from './record';

/** Scripts in which a name need not have a space before or after it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const WORD = new RegExp(`(?:\\p{L}['’](?=\\p{L}{2}))?(?:(?!${UNSPACED.source})[\\p{L}\\p{M}\\p{N}])+`, 'gu');
const UNSPACED_WORD = new RegExp(`${UNSPACED.source}+`, 'gu');
const SOMEONE = 'a player';

/** Words that rulings need, and that a large roster is likely to hold as somebody's name or username. */
const ORDINARY = new Set(
  `an and at black blue can card day deck do draw game green hand he in is it land less long man mark may might my
   no of on one or play player power red short so the to turn white will win`.split(/\s+/),
);

const keyOf = (word: string): string => fold(word).replace(/['’]/, '');

/** The words that could give a person away. Initials and short numbers could be anything. */
function wordsOf(text: string): string[] {
  const spaced = (text.match(WORD) ?? []).filter((word) => word.length > (/^\d+$/.test(word) ? 3 : 1));
  return [...spaced, ...(text.match(UNSPACED_WORD) ?? [])].map(keyOf);
}

function partsOf({ name, vendorId }: Person & { readonly vendorId?: string | null }): string[] {
  return [...wordsOf(name), ...wordsOf(vendorId ?? '').filter((word) => !ORDINARY.has(word))];
}

/** Everyone whom any version of a call names, those at the table first. */
function namedIn(call: Call): Person[] {
  const earlier = call.history.flatMap(({ body }) => ('details' in body ? body.details.players : []));
  return [...peopleIn(call), ...earlier];
}

/** Where a text names cards of the call's board, which may share a word with a player: Blood Moon and Ms Moon. */
function cardSpans(text: string, cards: readonly string[]): [number, number][] {
  return cards.flatMap((card) => {
    const spans: [number, number][] = [];
    for (let at = text.indexOf(card); at >= 0; at = text.indexOf(card, at + 1)) spans.push([at, at + card.length]);
    return spans;
  });
}

interface Run {
  readonly from: number;
  to: number;
  readonly parts: string[];
}

/** Joins parts of names that stand together, as in `Lee, Sam` or `Anne-Marie`. */
function runsOf(text: string, words: readonly RegExpExecArray[]): Run[] {
  const runs: Run[] = [];
  for (const { 0: word, index } of words) {
    const run = runs.at(-1);
    if (run && /^(,? ?|[-'’#])$/.test(text.slice(run.to, index))) {
      run.parts.push(word);
      run.to = index + word.length;
    } else runs.push({ from: index, to: index + word.length, parts: [word] });
  }
  return runs;
}

/**
 * Takes every known name and id out of a call's text, in any case and with or without accents. Those in
 * the call become Player A, Player B and so on. It errs towards taking out too much.
 */
export function anonymiser(book: Book): (call: Call) => Redact {
  const listed = [...book.entries.values()].filter(ofType('players-listed')).flatMap(({ body }) => body.players);
  const everyone = new Set([...listed, ...[...book.calls.values()].flatMap(namedIn)].flatMap(partsOf));
  const unspaced = [...everyone]
    .filter((part) => UNSPACED.test(part))
    .map((part) => part.normalize())
    .sort((a, b) => b.length - a.length);
  const tokens = new RegExp([...unspaced, WORD.source].join('|'), 'gu');

  return (call) => {
    let unseated = Math.max(2, bySeat(call.details).length);
    const people = [...groupBy(namedIn(call), ({ id }) => keptId(book.event, id))].map(([id, records]) => ({
      label: `Player ${seatLetter(call.details.players.find((seated) => keptId(book.event, seated.id) === id)?.seat ?? unseated++)}`,
      parts: new Set([...records, book.event.players.get(id) ?? []].flat().flatMap(partsOf)),
    }));
    const cards = call.history
      .flatMap((entry) => rulingIn(entry)?.board?.result.cards ?? [])
      .map(({ name }) => name)
      .filter((name) => name.includes(' '));

    const labelFor = (run: readonly string[]): string | undefined => {
      const parts = run.map(keyOf);
      const [only, another] = people.filter((person) => parts.every((part) => person.parts.has(part)));
      if (only) return another ? SOMEONE : only.label;
      return run.every((word) => ORDINARY.has(word)) ? undefined : SOMEONE;
    };

    return (written) => {
      const text = written.normalize();
      const spans = cardSpans(text, cards);
      const words = [...text.matchAll(tokens)].filter(
        ({ 0: word, index }) => everyone.has(keyOf(word)) && !spans.some(([from, to]) => index >= from && index < to),
      );
      return runsOf(text, words).reduceRight((redacted, { from, to, parts }) => {
        const label = labelFor(parts);
        return label ? redacted.slice(0, from) + label + redacted.slice(to) : redacted;
      }, text);
    };
  };
}
