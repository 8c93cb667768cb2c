import { nameKey } from '../../engine/core/names';

/** Rows found by name, of which only those asked for are parsed. */
export interface RowFile<Row> {
  readonly names: readonly string[];
  find(name: string): Row | undefined;
  rows(): Row[];
}

export interface NamedRow<Row> {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly row: Row;
}

/** The first line of a table's file. A line of JSON for each row follows it. */
interface Index {
  readonly names: readonly string[];
  /** Keys of names and then of aliases, so that a card's own name wins, and then a front face; `owners` has the row of each. */
  readonly keys: readonly string[];
  readonly owners: readonly number[];
  /** The byte at which each row ends, counted from the first row's start. */
  readonly ends: readonly number[];
}

export function makeTable<Row>(rows: readonly NamedRow<Row>[]): string {
  const lines = rows.map(({ row }) => `${JSON.stringify(row)}\n`);
  const keyed = [
    ...rows.map(({ name }, owner) => ({ name, owner })),
    ...rows
      .flatMap(({ aliases }, owner) => aliases.map((name, rank) => ({ name, owner, rank })))
      .sort((a, b) => a.rank - b.rank),
  ];
  let end = 0;
  const index: Index = {
    names: rows.map(({ name }) => name),
    keys: keyed.map(({ name }) => nameKey(name)),
    owners: keyed.map(({ owner }) => owner),
    ends: lines.map((line) => {
      end += Buffer.byteLength(line);
      return end;
    }),
  };
  return `${JSON.stringify(index)}\n${lines.join('')}`;
}

export function parseTable<Row>(bytes: Buffer): RowFile<Row> {
  const start = bytes.indexOf('\n') + 1;
  const { names, keys, owners, ends }: Index = JSON.parse(bytes.toString('utf8', 0, start));
  const rowAt = (at: number): Row =>
    JSON.parse(bytes.toString('utf8', start + (ends[at - 1] ?? 0), start + (ends[at] ?? 0)));
  const byName = new Map(names.map((name, at) => [name.toLowerCase(), at]));
  const byKey = new Map(keys.map((key, at) => [key, owners[at]] as const).reverse());
  byKey.delete('');
  // The engine remembers its reading of a card by the card's identity.
  const found = new Map<number, Row>();
  return {
    names,
    rows: () => names.map((_, at) => rowAt(at)),
    find(name) {
      // The exact name goes first, since a few cards differ only in their punctuation.
      const at = byName.get(name.toLowerCase()) ?? byKey.get(nameKey(name));
      if (at === undefined) return undefined;
      if (!found.has(at)) found.set(at, rowAt(at));
      return found.get(at);
    },
  };
}

export function without<Row extends { readonly card: { readonly name: string } }>(
  table: RowFile<Row>,
  isLeftOut: (name: string) => boolean,
): RowFile<Row> {
  const isKept = (row: Row | undefined): boolean => !!row && !isLeftOut(row.card.name);
  return {
    names: table.names.filter((name) => !isLeftOut(name)),
    rows: () => table.rows().filter(isKept),
    find: (name) => [table.find(name)].find(isKept),
  };
}
