import { type Book, fromThread } from '../book';
import { type EntryOf, LIMITS, ofType, type TableState } from '../entry';
import { type Round, tablesThread } from '../event';
import { extendedTables, roundEnd } from '../extension';
import type { Parsed } from '../parsed';
import { tableKey } from '../roster/listing';
import { addMinutes, compareTimes, elapsed, MINUTE, type Time } from '../time';

/** A table at the end of a round. */
export interface RoundTable {
  readonly table: string;
  readonly state: TableState;
  /** Who marked it so, and when. */
  readonly marked?: { readonly by: string; readonly at: Time };
  readonly extension: number;
  readonly extraTurns: number;
  /** Undefined until the round's clock has started. */
  readonly endsAt: Time | undefined;
}

const readMarks = fromThread(({ entries, saw }) => {
  const marks = new Map<string, EntryOf<'tables-marked'>>();
  for (const entry of entries.filter(ofType('tables-marked'))) {
    for (const table of entry.body.tables) {
      const before = marks.get(table);
      // Only a judge who knew that a result was in can take it back, and the first to hand it in gives its time.
      if (before?.body.state !== 'in' || (entry.body.state !== 'in' && saw(entry, before))) marks.set(table, entry);
    }
  }
  return marks;
});

const { compare } = new Intl.Collator('en', { numeric: true });

/** Those that are paired, marked or extended, in the order of their numbers. */
export function roundTables(book: Book, round: number): RoundTable[] {
  const clock = book.event.rounds.get(round);
  const marks = readMarks(book, tablesThread(round));
  const extended = new Map((clock ? extendedTables(book, clock) : []).map((one) => [one.table, one]));
  const paired = (book.event.pairings.get(round) ?? []).map(({ table }) => table);
  const end = clock && roundEnd(clock);
  return [...new Set([...paired, ...marks.keys(), ...extended.keys()])].sort(compare).map((table) => {
    const mark = marks.get(table);
    const { minutes = 0, extraTurns = 0, endsAt = end } = extended.get(table) ?? {};
    return {
      table,
      state: mark?.body.state ?? 'playing',
      marked: mark && { by: mark.judge.name, at: mark.at },
      extension: minutes,
      extraTurns,
      endsAt,
    };
  });
}

const MOST_TABLES = 5000;

/** Tables as they are typed or pasted: `14`, `3, 7 12`, `20-25`, or one to a line. With none known, any will do. */
export function parseTables(typed: string, known: readonly string[]): Parsed<string[]> {
  const all = new Set(known);
  const tables: string[] = [];
  for (const word of typed
    .replace(/tables?\s*|#/gi, ' ')
    .replace(/\s*[–—]\s*| - /g, '-')
    .split(/[\s,;]+/)
    .filter(Boolean)) {
    const [from = 0, to = -1] = all.has(word) ? [] : (/^(\d+)-(\d+)$/.exec(word)?.slice(1).map(Number) ?? []);
    if (tables.length + to - from >= MOST_TABLES)
      return { problem: `That is more than ${MOST_TABLES.toLocaleString('en')} tables.` };
    const range = Array.from({ length: to - from + 1 }, (_, index) => `${from + index}`).filter(
      (table) => all.size === 0 || all.has(table),
    );
    const table = tableKey(word);
    const isTable = all.size > 0 ? all.has(table) : /^[A-Z]*\d+[A-Z]*$/.test(table) && table.length <= LIMITS.table;
    if (range.length === 0 && !isTable)
      return { problem: `There is no table ${word.slice(0, LIMITS.table)} in this round. Nothing was marked.` };
    tables.push(...(range.length > 0 ? range : [table]));
  }
  return { value: [...new Set(tables)] };
}

/** How long a round took, as reports give it. */
export interface RoundRecord {
  readonly round: number;
  readonly day: number;
  readonly startedAt: Time;
  readonly minutes: number;
  /** Minutes to its last result or, where not every result was marked, to the next round's start. Null if neither is known. */
  readonly length: number | null;
  /** The last tables whose results came in after time was called, the latest first. */
  readonly heldUpBy: readonly { readonly table: string; readonly minutesOver: number; readonly extension: number }[];
}

const MOST_NAMED = 5;

export function roundRecord(book: Book, clock: Round): RoundRecord {
  const { round, day, startedAt, minutes } = clock;
  const tables = roundTables(book, round);
  const next = book.event.rounds.get(round + 1);
  const nextAt = next?.day === day ? next.startedAt : undefined;
  const results = tables
    .flatMap(({ table, state, marked, extension }) =>
      state === 'in' && marked ? { table, extension, at: marked.at } : [],
    )
    // A table that is cleared once the next round has begun was only tidied away.
    .filter(({ at }) => !nextAt || compareTimes(at, nextAt) < 0)
    .sort((a, b) => compareTimes(b.at, a.at));
  const endedAt = (results.length === tables.length && results[0]?.at) || nextAt;
  const minutesFrom = (from: Time, to: Time): number => Math.round(elapsed(from, to) / MINUTE);
  return {
    ...{ round, day, startedAt, minutes },
    length: endedAt ? minutesFrom(startedAt, endedAt) : null,
    heldUpBy: results
      .map(({ table, extension, at }) => ({
        table,
        minutesOver: minutesFrom(addMinutes(startedAt, minutes), at),
        extension,
      }))
      .filter(({ minutesOver }) => minutesOver > 0)
      .slice(0, MOST_NAMED),
  };
}
