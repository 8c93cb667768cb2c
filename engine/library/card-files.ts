import { parseScryfallCards, parseScryfallRulings } from './magic/scryfall';
import { Refusal } from './refusal';
import { parseErrataList } from './riftbound/errata-list';
import { parseFlatGallery, parseGallery } from './riftbound/gallery';
import { parseRiftcodex } from './riftbound/riftcodex';
import { has, isRecord } from './rows';
import type { Parsed } from './source';

const UNKNOWN =
  'It is JSON, but in no format that Floorjudge knows. Cards can come from OpenRift, Riftcodex, ' +
  'the Riftbound card gallery, Scryfall or MTGJSON.';

/** Recognises a list of cards or rulings by its first row. The list is walked twice, and may be read lazily. */
export function parseRows(rows: Iterable<unknown>, date: string | null = null): Parsed {
  const [first] = rows;
  if (first === undefined) throw new Refusal('It holds an empty list.');
  if (has(first, 'riftbound_id')) return parseRiftcodex(rows);
  if (has(first, 'abilityHtml')) return parseFlatGallery(rows, date);
  if (has(first, 'publicCode')) return parseGallery(rows);
  if (has(first, 'comment', 'published_at')) return parseScryfallRulings(rows);
  if (has(first, 'layout') || (isRecord(first) && first.object === 'card')) return parseScryfallCards(rows);
  throw new Refusal(UNKNOWN);
}

/** Recognises a JSON file by its content. */
export function parseJson(value: unknown): Parsed {
  if (Array.isArray(value)) return parseRows(value);
  if (!isRecord(value)) throw new Refusal(UNKNOWN);
  if (has(value, 'entries')) return parseErrataList(value);
  const rows = [value.cards, value.items, value.data].find(Array.isArray) ?? [value];
  return parseRows(rows, typeof value.generatedAt === 'string' ? value.generatedAt : null);
}
