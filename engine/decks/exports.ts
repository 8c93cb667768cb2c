import { Parser } from 'htmlparser2';
import Papa from 'papaparse';
import { groupBy } from '../core/groups';
import { nestsTooDeep } from '../core/json';
import { nameKey } from '../core/names';
import { type Parsed, parseJson } from '../floor/parsed';
import { isRecord } from '../library/rows';
import { headingOf, type ListLine } from './lines';
import { linesOf } from './list';

/** The shapes that hold one list or many, each brought down to the lines of a plain list. */

export interface OwnedLines {
  readonly owners: readonly string[];
  readonly lines: readonly ListLine[];
}

const COLUMNS = {
  id: /^(player|owner|user|riot|game)(game)?id$|^(owner)?username$/,
  player: /^(player|pilot|owner)(full|display)?(name)?$|^(full|display)name$/,
  first: /^(player|owner)?firstname$/,
  last: /^(player|owner)?(last|sur)name$/,
  name: /^name$/,
  card: /^card(name|code)?$/,
  count: /^(count|quantity|qty|copies|amount)$/,
  part: /^(board|section|zone|part|category|sideboard|issideboard)$/,
  list: /^(deck|decklist|list|maindeck|mainboard|main|plaintext|arenadecklist|decklisttext)$/,
} as const;
type Column = keyof typeof COLUMNS;
type Row = Partial<Record<Column, string>>;

const TITLE_ROWS = 20;

const columnOf = (heading: string): Column | undefined =>
  (Object.keys(COLUMNS) as Column[]).find((column) => COLUMNS[column].test(nameKey(heading)));

/** Of two columns of one kind, the fuller cell is used: `Deck` may be only a list's title. */
function rowOf(fields: readonly (readonly [string, unknown])[]): Row {
  const cells = fields.flatMap(([heading, cell]) =>
    ['string', 'number', 'boolean'].includes(typeof cell) ? [[columnOf(heading), String(cell).trim()] as const] : [],
  );
  return Object.fromEntries(cells.filter(([column]) => column).sort((a, b) => a[1].length - b[1].length));
}

const ownersIn = ({ id, player, first, last }: Row, name?: string): string[] =>
  [id, first && last && `${first} ${last}`, player, name].flatMap((one) => one || []);

/** NaN unless it is a whole number, however a spreadsheet has written that. */
function countIn(cell = ''): number {
  const count = Number.parseFloat(cell.replace(',', '.'));
  return Number.isInteger(count) && /^[\d.,]+(e\+\d+)? ?x?$/i.test(cell) ? count : Number.NaN;
}

function cardLine(count: string | undefined, name: string, part = ''): ListLine {
  const heading = /^(true|yes|1)$/i.test(part) ? 'side' : headingOf(part);
  if (heading === 'ignored') return { is: 'remark' };
  const [line = { is: 'remark' }] = linesOf(`${countIn(count)} ${name}`);
  return line.is === 'card' ? { ...line, part: heading === 'group' ? 'main' : (heading ?? 'main') } : line;
}

function fromRows(rows: readonly Row[]): Parsed<OwnedLines[]> {
  const cards = rows.filter((row) => row.count !== undefined && (row.card || row.name));
  const uncounted = cards.find(({ count }) => !(countIn(count) >= 0));
  if (uncounted)
    return {
      problem: `The count of “${uncounted.card || uncounted.name}” is ${uncounted.count ? `“${uncounted.count}”` : 'empty'}. It must be a whole number.`,
    };
  if (cards.length === 0) {
    // A row for each player. Its second list, if any, is the sideboard.
    const value = rows
      .filter(({ list }) => list)
      .map((row) => ({
        owners: ownersIn(row, row.name),
        lines: linesOf(row.part?.match(/^\d+x? /) ? `${row.list}\nSideboard\n${row.part}` : (row.list ?? '')),
      }));
    return value.length > 0
      ? { value }
      : { problem: 'No row has a card with its count, or a player with their decklist.' };
  }
  // A spreadsheet often names a player only on their first row.
  let owners: string[] = [];
  const owned = rows.flatMap((row) => {
    const own = ownersIn(row, row.card ? row.name : undefined);
    if (own.length > 0) owners = own;
    const name = row.card || row.name;
    return name ? { owners, line: cardLine(row.count, name, row.part) } : [];
  });
  const value = Array.from(groupBy(owned, ({ owners }) => owners.join('\n')).values(), (same) => ({
    owners: same[0].owners,
    lines: same.map(({ line }) => line),
  }));
  return { value };
}

function isHeadingRow(cells: readonly string[]): boolean {
  const has = (...columns: Column[]): boolean =>
    cells.some((cell) => columns.some((column) => columnOf(cell) === column));
  return (has('count') && has('card', 'name')) || (has('list') && has('player', 'name', 'last', 'id'));
}

function fromSheet(text: string): Parsed<OwnedLines[]> | undefined {
  const rowsBy = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text.replaceAll(`${delimiter} "`, `${delimiter}"`), {
      delimiter,
      preview,
      skipEmptyLines: 'greedy',
    });
  const delimiter = ['\t', ';', '|', ','].find((one) => rowsBy(one, TITLE_ROWS).data.some(isHeadingRow));
  if (!delimiter) return undefined;
  const {
    data,
    errors: [error],
  } = rowsBy(delimiter);
  if (error) return { problem: `Row ${(error.row ?? 0) + 1} has a stray quotation mark.` };
  const at = data.findIndex(isHeadingRow);
  const headings = data[at] ?? [];
  const body = data.slice(at + 1).filter((cells) => !isHeadingRow(cells));
  const wide = body.find((cells) => cells.slice(headings.length).some((cell) => cell.trim()));
  if (wide)
    return {
      problem: `The row “${wide.join(', ').slice(0, 60)}” has more cells than there are headings. Put quotation marks round a name that holds a comma.`,
    };
  return fromRows(body.map((cells) => rowOf(headings.map((heading, index) => [heading, cells[index] ?? '']))));
}

/** Melee's records have a name `n`, a subtitle `s`, a quantity `q` and a category `c`. */
const SIDEBOARD_CATEGORY = '99';

function fromJson(text: string): Parsed<OwnedLines[]> {
  const data = nestsTooDeep(text) ? undefined : parseJson(text);
  if (data === undefined)
    return { problem: 'It looks like JSON, but is damaged, cut short or edited by hand. Export it again.' };
  const items = (isRecord(data) && Array.isArray(data.Content) ? data.Content : [data].flat()).filter(isRecord);
  return fromRows(
    items.flatMap((item) => {
      const row = rowOf(Object.entries(item));
      if (!Array.isArray(item.Records)) return row;
      return item.Records.filter(isRecord).map(
        ({ n, s, q, c }): Row => ({
          ...row,
          name: undefined,
          card: [n, s].filter(Boolean).join(', '),
          count: `${q ?? ''}`,
          part: `${c}` === SIDEBOARD_CATEGORY ? 'side' : 'main',
        }),
      );
    }),
  );
}

/** Magic Online's `.dek`. */
function fromXml(text: string): OwnedLines[] {
  const lines: ListLine[] = [];
  const onopentag = (_: string, { Quantity, Name, Sideboard }: Record<string, string>): void => {
    if (Name) lines.push(cardLine(Quantity, Name, Sideboard));
  };
  new Parser({ onopentag }, { xmlMode: true }).end(text);
  return [{ owners: [], lines }];
}

function fromText(text: string): OwnedLines[] {
  const lists: { owners: string[]; lines: ListLine[] }[] = [{ owners: [], lines: [] }];
  for (const line of linesOf(text)) {
    if (line.is === 'owner') lists.push({ owners: [line.owner], lines: [] });
    else lists.at(-1)?.lines.push(line);
  }
  // What stands above the first player is a title, unless it is plainly a list.
  return lists.filter(
    ({ lines }, at) =>
      at > 0 || lists.length === 1 || lines.filter((line) => line.is === 'card' && line.count).length > 3,
  );
}

export function listsIn(written: string): Parsed<OwnedLines[]> {
  if (/[\0\uFFFD]|^%PDF/.test(written))
    return { problem: 'It is not text. Save the list as a text file, or paste it.' };
  const text = written
    .normalize('NFKC')
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```.*$/gm, '');
  if (/^\s*(\{\s*"|\[\s*[{\]])/m.test(text)) return fromJson(text);
  if (/^\s*<(\?xml|Deck\b)/.test(text)) return { value: fromXml(text) };
  const isHalfHeaded = /^"?(player|count|qty|quantity|card)[\w ]*"?[,;\t|]"?[a-z]/i.test(text);
  const problem = 'Its headings need a count and a card, or a player and a decklist.';
  return fromSheet(text) ?? (isHalfHeaded ? { problem } : { value: fromText(text) });
}
