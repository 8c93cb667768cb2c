import { z } from 'zod';
import { groupBy } from '../../core/groups';
import type { MagicPrinted, MagicPrintedFace } from '../../magic/printed';
import { dayOf } from '../dates';
import { tidyLines } from '../markup';
import { isRecord, readRows } from '../rows';
import type { CardRuling, MagicSource, Parsed, Skipped } from '../source';
import { colorLetters, foldPrintings, standingOf, withoutDigital } from './printings';

const optionalText = z.string().nullish();

/** MTGJSON has a row for each face of each printing. */
const mtgjsonFace = z.object({
  name: z.string().min(1).transform(tidyLines),
  faceName: optionalText,
  side: optionalText,
  layout: z.string(),
  type: z.string(),
  manaCost: optionalText,
  text: optionalText,
  colors: colorLetters.nullish(),
  power: optionalText,
  toughness: optionalText,
  loyalty: optionalText,
  defense: optionalText,
  isFunny: z.boolean().nullish(),
  isOnlineOnly: z.boolean().nullish(),
  legalities: z.record(z.string(), optionalText).nullish(),
  edhrecRank: z.number().nullish(),
  setCode: optionalText,
  number: optionalText,
  foreignData: z.array(z.object({ name: optionalText, faceName: optionalText })).nullish(),
  identifiers: z.object({ scryfallOracleId: optionalText }).nullish(),
  rulings: z.array(z.object({ date: z.iso.date(), text: z.string() })).nullish(),
});
type Row = z.infer<typeof mtgjsonFace>;

/** MTGJSON lists only the formats that know a card, and AtomicCards does not say what is only online. */
function isOnlyOnline({ isOnlineOnly, legalities }: Row): boolean {
  return !legalities?.vintage && !!(isOnlineOnly || (legalities?.timeless && !legalities.standard));
}

const isFunny = (row: Row): boolean => !!row.isFunny && !row.legalities?.vintage;

function faceOf(row: Row): MagicPrintedFace {
  return {
    name: row.faceName ?? row.name,
    typeLine: row.type,
    manaCost: row.manaCost ?? '',
    colors: row.colors ?? null,
    power: row.power ?? null,
    toughness: row.toughness ?? null,
    loyalty: row.loyalty ?? null,
    defense: row.defense ?? null,
    // MTGJSON alone puts a loyalty cost in brackets.
    text: tidyLines(row.text ?? '').replace(/^\[([+−-]?(?:\d+|X))\]:/gm, '$1:'),
  };
}

/** Each part of a meld is a card of its own. */
function nameOf(row: Row): string {
  return row.layout === 'meld' ? (row.faceName ?? row.name) : row.name;
}

function otherNamesOf({ foreignData, setCode, number }: Row): (string | null | undefined)[] {
  return [
    ...(foreignData ?? []).map(({ name, faceName }) => faceName ?? name),
    setCode && number && `${setCode} ${number}`,
  ];
}

function cardOf(rows: readonly [Row, ...Row[]]): MagicPrinted {
  const sides = Array.from(groupBy(rows, ({ side }) => side ?? 'a')).sort(([a], [b]) => a.localeCompare(b));
  const [front = rows[0], ...others] = sides.map(([, [row]]) => row);
  const oracleId = front.identifiers?.scryfallOracleId;
  return {
    name: nameOf(front),
    layout: front.layout === 'aftermath' ? 'split' : front.layout,
    faces: [faceOf(front), ...others.map(faceOf)],
    ...(oracleId && { oracleId }),
    ...(isFunny(front) && { funny: true }),
    ...standingOf(rows.flatMap(otherNamesOf), front.edhrecRank, front.legalities),
  };
}

function rulingsOf([row]: readonly [Row, ...Row[]]): CardRuling[] {
  const card = { oracleId: row.identifiers?.scryfallOracleId ?? null, card: nameOf(row), official: true };
  return (row.rulings ?? []).map(({ date, text }) => ({ ...card, date, text: tidyLines(text) }));
}

/** The rows of AtomicCards, of one set, or of several sets by their codes; undefined for anything else. */
export function mtgjsonRows(body: unknown): unknown[] | undefined {
  if (!isRecord(body)) return undefined;
  if (Array.isArray(body.cards)) return 'code' in body ? body.cards : undefined;
  const parts = Object.values(body).map((part) => (isRecord(part) ? part.cards : part));
  return parts.length > 0 && parts.every(Array.isArray) ? parts.flat() : undefined;
}

export function parseMtgjson(items: readonly unknown[], setName: unknown, date: unknown): Parsed<MagicSource> {
  const skipped: Skipped[] = [];
  const rows = withoutDigital(readRows(items, mtgjsonFace, skipped), isOnlyOnline, skipped);
  const funnyLast = rows.toSorted((a, b) => Number(isFunny(a)) - Number(isFunny(b)));
  const groups = [...groupBy(funnyLast, nameOf).values()];
  const source: MagicSource = {
    holds: 'magic',
    format: 'mtgjson',
    title: typeof setName === 'string' ? `MTGJSON: ${setName}` : 'MTGJSON',
    date: typeof date === 'string' ? dayOf(date) : null,
    cards: foldPrintings(groups.map(cardOf), skipped),
    rulings: groups.flatMap(rulingsOf),
  };
  return { source, skipped };
}
