import { groupBy } from '../../core/groups';
import { nameKey } from '../../core/names';
import { LIMITS } from '../entry';
import { personKey } from '../names';
import type { Parsed } from '../parsed';
import type { Column } from './columns';
import { SEATS } from './columns';
import type { Sheet } from './sheet';

/** One player as a list gives them. */
export interface Listed {
  readonly name: string;
  readonly vendorId: string | null;
  /** Empty for a bye, or where the list has no tables. */
  readonly table: string;
}

const NO_TABLE = /^(\P{L}*(BYE|N\/A)\P{L}*|[^\p{L}\p{N}]*|0|-\d+)$/u;
/** An error, or a number that has lost digits to an exponent. */
const SPOILT = /^(#[A-Z/\d]+[!?]|\d([.,]\d+)?e\+\d+)$/i;
/** What stands in the name column of a bye, or of a spreadsheet's last row. */
const NO_PERSON = /^(bye|(grand|sub)?totals?(players)?)$/;
/** A handle may be all digits, but a number alone in its row is a count. */
const isPerson = (name: string, isAlone: boolean): boolean =>
  (isAlone ? /\p{L}/u : /[\p{L}\p{N}]/u).test(name) && !NO_PERSON.test(nameKey(name));
/** Pairings often put the score after the name. */
const SCORE = /\s*[([]\s*(\d+\s*(pts?|points?)\.?|\d+\s*[-–]\s*\d+(\s*[-–]\s*\d+)?)\s*[)\]]$/i;

/** Undoes what a spreadsheet or a keyboard does to a whole number: `1,001`, `1001.0` or full-width digits. */
function plainDigits(written: string): string {
  const text = written.normalize('NFKC').trim();
  return /^\d{1,3}([ ,.']\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text.replace(/^(\d+)[.,]00?$/, '$1');
}

/** `Table 014` and `14` are one table. Vendors seat a bye at table 0 or -1. */
export function tableKey(written: string): string {
  const table = plainDigits(written)
    .replace(/^(table\s*#?|#)\s*(?=\w*\d)/i, '')
    .replace(/^0+(?=\d)/, '')
    .toUpperCase();
  return NO_TABLE.test(table) ? '' : table;
}

function seatsOf(row: readonly string[], columns: readonly Column[]): Listed[] {
  const cell = (column: Column): string => row[columns.indexOf(column)] ?? '';
  const table = tableKey(cell('table'));
  const isAlone = columns.length > 1 && row.filter(Boolean).length === 1;
  return SEATS.map((seat) => ({
    name: (cell(`name ${seat}`) || [cell(`last ${seat}`), cell(`first ${seat}`)].filter(Boolean).join(', ')).replace(
      SCORE,
      '',
    ),
    vendorId: plainDigits(cell(`id ${seat}`)) || null,
    table,
  })).filter(({ name }) => isPerson(name, isAlone));
}

/** Pairings by name list each match twice, once from each side. Each row then speaks for its first player. */
function withoutMirrors(matches: readonly Listed[][]): Listed[] {
  const key = (seats: readonly Listed[]): string =>
    seats.map(({ name, table }) => `${table} ${personKey(name)}`).join('\n');
  const rows = groupBy(matches, key);
  return matches.flatMap((seats) =>
    rows.get(key(seats.toReversed()))?.some((other) => other !== seats) ? seats.slice(0, 1) : seats,
  );
}

function rowProblem(row: readonly string[], columns: readonly Column[]): string | undefined {
  const quoted = `“${row.join(', ').slice(0, 60)}”`;
  if (row.slice(columns.length).some(Boolean))
    return `The row ${quoted} has more cells than there are headings. Put quotation marks round a name that holds a comma.`;
  const spoilt = row.find((cell, index) => columns[index] !== 'ignore' && SPOILT.test(cell));
  if (spoilt)
    return `A spreadsheet has turned a cell into “${spoilt}”, in the row ${quoted}. Format its column as text.`;
  const tooLong = columns.some(
    (column, index) =>
      column !== 'ignore' && (row[index]?.length ?? 0) > (column === 'table' ? LIMITS.table : LIMITS.name / 2 - 1),
  );
  return tooLong ? `The row ${quoted} has a cell too long for its column. Check the columns.` : undefined;
}

/** The players on a sheet, given the columns that the judge has confirmed. */
export function readListing({ rows, columns }: Sheet): Parsed<Listed[]> {
  if (!columns.some((column) => /^(name|first|last) /.test(column)))
    return { problem: 'Choose the column that holds the names.' };
  const problem = rows.map((row) => rowProblem(row, columns)).find(Boolean);
  if (problem) return { problem };

  const listed = withoutMirrors(rows.map((row) => seatsOf(row, columns)));
  const byId = groupBy(listed, ({ vendorId }) => vendorId?.toLowerCase());
  for (const [id, [first, ...others]] of byId) {
    const other = id && first && others.find(({ name }) => personKey(name) !== personKey(first.name));
    if (other)
      return { problem: `${first.name} and ${other.name} both have the id ${other.vendorId}. Check the columns.` };
  }
  const players = listed.filter(
    (player) => !player.vendorId || byId.get(player.vendorId.toLowerCase())?.[0] === player,
  );
  return players.length > 0 ? { value: players } : { problem: 'No row has a name in that column.' };
}
