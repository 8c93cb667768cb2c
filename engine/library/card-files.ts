import { z } from 'zod';
import { mtgjsonRows, parseMtgjson } from './magic/mtgjson';
import { parseScryfallCards, parseScryfallRulings } from './magic/scryfall';
import { Refusal } from './refusal';
import { parseErrataList } from './riftbound/errata-list';
import { parseFlatGallery, parseGallery } from './riftbound/gallery';
import { parseCatalogue, parseOpenRiftErrata, parseOpenRiftRules } from './riftbound/openrift';
import { parseRiftcodex } from './riftbound/riftcodex';
import { has, isRecord, readShape } from './rows';
import type { Parsed, Source } from './source';

const UNKNOWN =
  'It is JSON, but in no format that Floorjudge knows. Cards can come from OpenRift, Riftcodex, ' +
  'the Riftbound card gallery, Scryfall or MTGJSON.';

const galleryPage = z.object({
  props: z.object({ pageProps: z.object({ page: z.object({ blades: z.array(z.looseObject({})) }) }) }),
});
const galleryBlade = z.object({ cards: z.object({ items: z.array(z.unknown()) }) });

function recogniseRows(rows: Iterable<unknown>, date: string | null): Parsed {
  const [first] = rows;
  if (first === undefined) throw new Refusal('It holds an empty list.');
  if (has(first, 'riftbound_id')) return parseRiftcodex(rows);
  if (has(first, 'abilityHtml')) return parseFlatGallery(rows, date);
  if (has(first, 'publicCode')) return parseGallery(rows);
  if (has(first, 'comment', 'published_at')) return parseScryfallRulings(rows);
  if (has(first, 'layout') || (isRecord(first) && first.object === 'card')) return parseScryfallCards(rows);
  throw new Refusal(UNKNOWN);
}

function recognise(value: unknown): Parsed {
  if (Array.isArray(value)) return recogniseRows(value, null);
  if (!isRecord(value)) throw new Refusal(UNKNOWN);
  if (value.object === 'error') throw new Refusal(`It is an error message from Scryfall: ${value.details}`);
  if (has(value, 'cards', 'printings')) return parseCatalogue(value);
  if (has(value, 'kind', 'rules')) return parseOpenRiftRules(value);
  if (has(value, 'announcements', 'entries')) return parseOpenRiftErrata(value);
  if (has(value, 'entries')) return parseErrataList(value);
  if (has(value, 'props')) {
    const { blades } = readShape(value, galleryPage, 'the card gallery').props.pageProps.page;
    const blade = blades.find(({ type }) => type === 'riftboundCardGallery');
    return parseGallery(readShape(blade, galleryBlade, 'the card gallery').cards.items);
  }
  const body = isRecord(value.data) ? value.data : value;
  const mtgjson = body !== value || has(value, 'code') ? mtgjsonRows(body) : undefined;
  if (mtgjson) return parseMtgjson(mtgjson, body.name, isRecord(value.meta) ? value.meta.date : null);
  const rows = [value.cards, value.items, value.data].find(Array.isArray) ?? [value];
  return recogniseRows(rows, typeof value.generatedAt === 'string' ? value.generatedAt : null);
}

function textsOf(source: Source): string[] {
  if (source.holds === 'document') return source.sections.map(({ heading, text }) => heading ?? text);
  if (source.holds === 'riftbound')
    return [...source.cards.map(({ text }) => text), ...source.errata.map(({ card }) => card)];
  return [...source.cards.map(({ faces }) => faces[0].text), ...source.rulings.map(({ text }) => text)];
}

/** A card's text is optional, so a service that renamed the field would otherwise blank every card. */
function checked(parsed: Parsed): Parsed {
  const texts = textsOf(parsed.source);
  const [first] = parsed.skipped;
  if (texts.length === 0)
    throw new Refusal(`It holds nothing to import${first ? ` (${first.name}: ${first.why})` : ''}.`);
  if (texts.length >= 20 && !texts.some(Boolean)) {
    throw new Refusal('None of its cards has any text, so its format has probably changed.');
  }
  return parsed;
}

/** Recognises JSON Lines by their first row. `rows` is walked twice, and may be read lazily. */
export function parseRows(rows: Iterable<unknown>): Parsed {
  return checked(recogniseRows(rows, null));
}

/** Recognises a JSON file by its content. */
export function parseJson(value: unknown): Parsed {
  return checked(recognise(value));
}
