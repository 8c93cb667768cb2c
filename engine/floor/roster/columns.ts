import { nameKey } from '../../core/names';

const PARTS = ['name', 'first', 'last', 'id'] as const;
export type Part = (typeof PARTS)[number];
/** A row may hold a whole table of up to four. */
export const SEATS = [1, 2, 3, 4] as const;
export type Seat = (typeof SEATS)[number];
export type Column = 'ignore' | 'table' | `${Part} ${Seat}`;

/** Headings as `nameKey` spells them, without any seat. Where a sheet has two for one column, the earlier here is used. */
const HEADINGS: Readonly<Record<Part, readonly string[]>> = {
  name: ['name', 'fullname', 'playername', 'player', 'players', 'names', 'participant', 'displayname'],
  first: ['firstname', 'first', 'givenname', 'forename', 'playerfirstname'],
  last: ['lastname', 'last', 'surname', 'familyname', 'playerlastname'],
  id: ['playerid', 'gameid', 'playergameid', 'riotid', 'id', 'userid', 'username'],
};
const TABLE_HEADINGS = ['table', 'tablenumber', 'tableno', 'tbl'];

/** A heading without its seat, and the seat if it names one: `Player 2 Name`, `Opponent ID`, `Player B`. */
function unseated(heading: string): { readonly key: string; readonly seat?: number } {
  const key = nameKey(heading);
  // Melee: `Competitors2TeamPlayers1Name`.
  const [, competitor, field] = /^(?:competitors(\d))?teamplayers1(.+)$/.exec(key) ?? [];
  if (field) return { key: field, seat: Number(competitor ?? 1) };
  if (/^opponent/.test(key)) return { key: key.replace(/^opponents?/, 'player'), seat: 2 };
  const [, letter] = /^player([a-d])$/.exec(key) ?? [];
  if (letter) return { key: 'player', seat: 'abcd'.indexOf(letter) + 1 };
  const [, before, digit, after] = /^(\D+)([1-4])(\D*)$/.exec(key) ?? [];
  return digit ? { key: `${before}${after}`, seat: Number(digit) } : { key };
}

export function columnsByHeading(headings: readonly string[]): Column[] {
  const keys = headings.map(unseated);
  // A heading that comes again is the next player's.
  const seats = keys.map(
    ({ key, seat }, at) => seat ?? keys.slice(0, at + 1).filter((one) => one.key === key && !one.seat).length,
  );
  const columns = headings.map((): Column => 'ignore');
  const take = (column: Column, known: readonly string[], seat: number): void => {
    const at = known
      .map((key) => keys.findIndex((one, index) => one.key === key && seats[index] === seat))
      .find((index) => index >= 0);
    if (at !== undefined) columns[at] = column;
  };
  take('table', TABLE_HEADINGS, 1);
  for (const seat of SEATS) for (const part of PARTS) take(`${part} ${seat}`, HEADINGS[part], seat);
  return columns;
}

/** A first guess for a list with no headings. The judge confirms it. */
export function columnsByContent(rows: readonly (readonly string[])[], width: number): Column[] {
  const cells = (index: number): string[] => rows.map((row) => row[index] ?? '').filter(Boolean);
  const mostly = (index: number, pattern: RegExp): boolean =>
    cells(index).filter((cell) => pattern.test(cell)).length * 2 > cells(index).length;
  const all = Array.from({ length: width }, (_, index) => index).filter((index) => cells(index).length > 0);

  const fullNames = all.filter((index) => mostly(index, /\p{L}.*[\s,].*\p{L}/u));
  const words = all.filter((index) => mostly(index, /^\D+$/));
  const [name = words[0] ?? all.at(-1), opponent] = fullNames;
  const last = fullNames.length === 0 ? words[1] : undefined;
  const rest = all.filter((index) => index !== name && index !== opponent && index !== last);
  const repeats = (index: number): boolean => new Set(cells(index)).size < cells(index).length;
  const table = rest.find((index) => mostly(index, /^\d{1,4}$/) && (opponent !== undefined || repeats(index)));
  const id = rest.find((index) => index !== table && !repeats(index));

  const found = new Map<number | undefined, Column>([
    [name, last === undefined ? 'name 1' : 'first 1'],
    [last, 'last 1'],
    [opponent, 'name 2'],
    [table, 'table'],
    [id, 'id 1'],
  ]);
  return Array.from({ length: width }, (_, index) => found.get(index) ?? 'ignore');
}
