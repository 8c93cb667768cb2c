import { nameKey } from '../../core/names';

const COLUMNS = ['ignore', 'name', 'first', 'last', 'id', 'table', 'opponent', 'opponentId'] as const;
export type Column = (typeof COLUMNS)[number];

/** Headings as `nameKey` spells them. Where a sheet has two for one column, the earlier here is used. */
const HEADINGS: Readonly<Record<Exclude<Column, 'ignore'>, readonly string[]>> = {
  name: [
    'name',
    'fullname',
    'playername',
    'player',
    'players',
    'names',
    'teamplayers1name',
    'playername1',
    'player1',
    'player1name',
    'playera',
    'participant',
    'displayname',
  ],
  first: ['firstname', 'first', 'givenname', 'forename', 'playerfirstname', 'teamplayers1firstname'],
  last: ['lastname', 'last', 'surname', 'familyname', 'playerlastname', 'teamplayers1lastname'],
  id: [
    'playerid',
    'gameid',
    'riotid',
    'id',
    'userid',
    'playergameid1',
    'player1id',
    'username',
    'teamplayers1username',
    'teamplayers1id',
  ],
  table: ['table', 'tablenumber', 'tableno', 'tbl'],
  opponent: ['opponent', 'opponentname', 'playername2', 'player2', 'player2name', 'playerb'],
  opponentId: ['opponentid', 'playergameid2', 'player2id'],
};

export function columnsByHeading(headings: readonly string[]): Column[] {
  const keys = headings.map(nameKey);
  const columns = headings.map((): Column => 'ignore');
  for (const column of COLUMNS) {
    const heading = column === 'ignore' ? undefined : HEADINGS[column].find((known) => keys.includes(known));
    if (heading) columns[keys.indexOf(heading)] = column;
  }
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
    [name, last === undefined ? 'name' : 'first'],
    [last, 'last'],
    [opponent, 'opponent'],
    [table, 'table'],
    [id, 'id'],
  ]);
  return Array.from({ length: width }, (_, index) => found.get(index) ?? 'ignore');
}
