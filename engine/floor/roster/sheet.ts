import Papa from 'papaparse';
import { z } from 'zod';
import { nestsTooDeep } from '../../core/json';
import { LIMITS } from '../entry';
import { type Parsed, parseJson } from '../parsed';
import { type Column, columnsByContent, columnsByHeading, SEATS } from './columns';
import { printedRows } from './printed-report';

export const LIST_BYTES: number = 5 * 2 ** 20;
export const LIST_TOO_LARGE = 'The list is larger than 5 MB.';
const MAX_COLUMNS = 200;
const MAX_LINE = 5000;
const TITLE_ROWS = 20;

/** A list as rows of cells, with a guess at what each column holds. */
export interface Sheet {
  /** Empty where the list has none. */
  readonly headings: readonly string[];
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
}

type Rows = readonly (readonly string[])[];

const filled = (row: readonly string[]): number => row.filter(Boolean).length;
const known = (row: readonly string[]): number => columnsByHeading(row).filter((column) => column !== 'ignore').length;
const tidy = (rows: Rows): string[][] =>
  rows
    .map((row) => row.map((cell) => cell.replace(/[\s\p{Cc}]+/gu, ' ').trim()))
    .filter((row) => row.some((cell) => /[^-=]/.test(cell)));

/** The row near the top that names the most columns. Of two alike, the upper is a title. */
function findHeadings(rows: Rows): { index: number; score: number } {
  const scores = rows
    .slice(0, TITLE_ROWS)
    .map((row) => (known(row) > 0 ? known(row) + Math.min(filled(row) - 1, 1) : 0));
  const score = Math.max(0, ...scores);
  const first = scores.indexOf(score);
  return { index: score === 1 && scores[first + 1] === 1 ? first + 1 : first, score };
}

/** The separator that yields headings wins. Failing that, the first that splits most lines. */
function findSeparator(text: string): string {
  const tries = ['\t', ';', '|', ','].map((delimiter) => {
    const rows = tidy(Papa.parse<string[]>(text, { delimiter, preview: 100, skipEmptyLines: 'greedy' }).data);
    return { delimiter, rows, score: findHeadings(rows).score };
  });
  const best = tries.reduce((a, b) => (b.score > a.score ? b : a));
  if (best.score > 1) return best.delimiter;
  const splitting = tries.find(({ rows }) => rows.filter((row) => row.length > 1).length * 2 >= rows.length);
  const isLastFirst =
    splitting?.delimiter === ',' &&
    !/,\S/.test(text) &&
    splitting.rows.every((row) => row.length < 2 || !/\d/.test(row.join()));
  return splitting && !isLastFirst ? splitting.delimiter : '\t';
}

const records = z.array(z.record(z.string(), z.unknown()));
const TOO_MANY_ROWS = `The list has more than ${LIMITS.players.toLocaleString('en')} rows.`;

function jsonCells(text: string): Parsed<Rows> {
  const json = text.slice(text.search(/^[ \t]*\[/m), text.lastIndexOf(']') + 1);
  const data = nestsTooDeep(json) ? undefined : parseJson(json);
  if (Array.isArray(data) && data.length > LIMITS.players) return { problem: TOO_MANY_ROWS };
  const list = records.safeParse(data).data;
  if (!list)
    return { problem: 'This looks like JSON, but is not a whole list of pairings. Copy it again, from [ to ].' };
  const flat = list.map((record) => new Map(fieldsOf(record, '')));
  const keys = [...new Set(flat.flatMap((fields) => [...fields.keys()]))].slice(0, MAX_COLUMNS);
  return { value: [keys, ...flat.map((fields) => keys.map((key) => fields.get(key) ?? ''))] };
}

/** Nested fields go by their whole path, as Melee's CSV heads them: `Competitors1TeamPlayers1Name`. */
function fieldsOf(value: unknown, path: string): [string, string][] {
  if (typeof value === 'string' || typeof value === 'number') return [[path, `${value}`]];
  if (Array.isArray(value))
    return value.slice(0, SEATS.length).flatMap((item, index) => fieldsOf(item, `${path}${index + 1}`));
  return Object.entries(value ?? {}).flatMap(([key, field]) => fieldsOf(field, path + key));
}

function cells(text: string): Parsed<Rows> {
  if (/^[ \t]*(\[\s*[{\]]|\{\s*")/m.test(text)) return jsonCells(text);
  const lines = text.split('\n');
  // Room for titles, and for an empty row after each player.
  if (lines.length > 3 * LIMITS.players) return { problem: TOO_MANY_ROWS };
  const long = lines.findIndex((line) => line.length > MAX_LINE);
  if (long >= 0) return { problem: `Row ${long + 1} is longer than ${MAX_LINE.toLocaleString('en')} characters.` };

  const printed = printedRows(lines);
  if (printed) return printed;
  const delimiter = findSeparator(text);
  const { data, errors } = Papa.parse<string[]>(text.replaceAll(`${delimiter} "`, `${delimiter}"`), { delimiter });
  const [error] = errors;
  return error ? { problem: `Row ${(error.row ?? 0) + 1} has a stray quotation mark.` } : { value: data };
}

/** Reads a file's text or pasted text, whichever tool it came from. */
export function parseSheet(text: string): Parsed<Sheet> {
  if (text.length > LIST_BYTES) return { problem: LIST_TOO_LARGE };
  if (text.includes('\uFFFD') || text.includes('\0')) {
    return {
      problem: 'The file is not text, or its names are garbled. Save it as .xlsx or CSV, or paste its cells.',
    };
  }
  const read = cells(
    text
      .normalize()
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n'),
  );
  if (read.problem !== undefined) return read;
  const all = tidy(read.value);
  const width = all.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width > MAX_COLUMNS) return { problem: `The list has more than ${MAX_COLUMNS} columns.` };

  const { index, score } = findHeadings(all);
  const firstFull = all.findIndex((row) => filled(row) > 1);
  const hasHeadings = score > 1 || (score === 1 && firstFull < 0);
  const headings = hasHeadings ? (all[index] ?? []) : [];
  const body = all.slice(hasHeadings ? index + 1 : Math.max(firstFull, 0));
  // Headings come again where pages or lists were pasted one after another.
  const rows = body.filter((row) => row.join() !== headings.join());
  if (rows.length > LIMITS.players) return { problem: TOO_MANY_ROWS };
  if (rows.length === 0) return { problem: 'The list has no players in it.' };
  return {
    value: { headings, rows, columns: hasHeadings ? columnsByHeading(headings) : columnsByContent(rows, width) },
  };
}
