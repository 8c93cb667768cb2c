import { type DeckLine, sizeOf } from '../../core/decks';
import { groupBy } from '../../core/groups';
import { PART_WORDS } from '../../decks/formats';
import type { Book } from '../book';
import type { Call } from '../call';
import { keptId } from '../event';

/** A deck check is a call of that kind, so it has a call's clock, extension, penalties and appeal. */

/** Player id to the checks of their deck. */
export function checksByPlayer({ calls, event }: Book): Map<string, Call[]> {
  const checked = [...calls.values()].flatMap((call) =>
    call.details.kind === 'deck-check' ? call.details.players.map(({ id }) => ({ id: keptId(event, id), call })) : [],
  );
  return new Map(
    Array.from(
      groupBy(checked, ({ id }) => id),
      ([id, same]) => [id, same.map(({ call }) => call)],
    ),
  );
}

/** A round's tables at which nobody has been checked or, once there are none, at which somebody has not. */
export function uncheckedTables(book: Book, round: number): string[] {
  const checked = checksByPlayer(book);
  const tables = (book.event.pairings.get(round) ?? [])
    .filter(({ seats }) => seats.length > 1)
    .map(({ table, seats }) => ({
      table,
      seats: seats.map((seat) => seat.some((id) => checked.has(keptId(book.event, id)))),
    }));
  const fresh = tables.filter(({ seats }) => !seats.includes(true));
  return (fresh.length > 0 ? fresh : tables.filter(({ seats }) => seats.includes(false))).map(({ table }) => table);
}

/** What a judge has counted of one deck so far. */
export interface DeckCount {
  /** How many copies were found of each line that has been looked at, by `lineKey`. */
  readonly found: Readonly<Record<string, number>>;
  /** Cards that are not on the list, a name for each copy. */
  readonly unlisted: readonly string[];
  /** With no list: each pile that was counted, and what it was a pile of. */
  readonly piles: readonly { readonly of: string; readonly count: number }[];
}

export const NOTHING_COUNTED: DeckCount = { found: {}, unlisted: [], piles: [] };

export const lineKey = ({ part, name }: DeckLine): string => `${part} ${name}`;

export interface Tally {
  readonly missing: readonly DeckLine[];
  readonly extra: readonly DeckLine[];
  /** Lines that have not been looked at. */
  readonly left: readonly DeckLine[];
}

export function tallyOf(list: readonly DeckLine[], { found, unlisted }: DeckCount): Tally {
  const off = list.map((line) => ({ ...line, count: (found[lineKey(line)] ?? line.count) - line.count }));
  const strangers = Array.from(
    groupBy(unlisted, (name) => name),
    ([name, { length }]): DeckLine => ({ part: 'main', count: length, name }),
  );
  return {
    missing: off.filter(({ count }) => count < 0).map((line) => ({ ...line, count: -line.count })),
    extra: [...off.filter(({ count }) => count > 0), ...strangers],
    left: list.filter((line) => found[lineKey(line)] === undefined),
  };
}

const spelt = (lines: readonly DeckLine[]): string =>
  lines
    .map(({ part, count, name }) => `${count} ${name}${part === 'main' ? '' : ` (${PART_WORDS[part].toLowerCase()})`}`)
    .join('; ');

/** Empty where nothing has been counted. */
export function countWords(list: readonly DeckLine[] | undefined, count: DeckCount): string {
  if (!list)
    return Array.from(
      groupBy(count.piles, ({ of }) => of),
      ([of, piles]) => `${of} ${sizeOf(piles)}.`,
    ).join(' ');
  const { missing, extra, left } = tallyOf(list, count);
  const said = [
    missing.length > 0 && `Missing: ${spelt(missing)}.`,
    extra.length > 0 && `Extra: ${spelt(extra)}.`,
  ].filter(Boolean);
  if (left.length === list.length && said.length === 0) return '';
  if (left.length > 0) return [...said, `${sizeOf(left)} of ${sizeOf(list)} cards not ticked.`].join(' ');
  return said.join(' ') || 'Matches the list.';
}
