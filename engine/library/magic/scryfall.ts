import { z } from 'zod';
import type { MagicPrinted, MagicPrintedFace } from '../../magic/printed';
import { DECK_FORMATS } from '../../magic/printed';
import { latest } from '../dates';
import { tidyLines } from '../markup';
import { readRows } from '../rows';
import type { CardRuling, MagicSource, Parsed, Skipped } from '../source';
import { colorLetters, foldPrintings, standingOf, withoutDigital } from './printings';

const optionalText = z.string().nullish();

const scryfallFace = z.object({
  name: z.string().min(1).transform(tidyLines),
  type_line: optionalText,
  mana_cost: optionalText,
  oracle_text: optionalText,
  colors: colorLetters.nullish(),
  color_indicator: colorLetters.nullish(),
  power: optionalText,
  toughness: optionalText,
  loyalty: optionalText,
  defense: optionalText,
});

const scryfallCard = scryfallFace
  .extend({
    layout: z.string(),
    oracle_id: optionalText,
    released_at: optionalText,
    set_type: optionalText,
    promo_types: z.array(z.string()).nullish(),
    digital: z.boolean().nullish(),
    legalities: z.object(Object.fromEntries(DECK_FORMATS.map((format) => [format, optionalText]))).nullish(),
    edhrec_rank: z.number().nullish(),
    set: optionalText,
    collector_number: optionalText,
    printed_name: optionalText,
    card_faces: z.array(scryfallFace).nullish(),
  })
  .refine((card) => card.type_line || card.card_faces?.length, { path: ['type_line'], error: 'missing' });

const scryfallRuling = z
  .object({
    oracle_id: optionalText,
    name: optionalText,
    source: optionalText,
    published_at: z.iso.date(),
    comment: z.string(),
  })
  .refine((ruling) => ruling.oracle_id || ruling.name, { path: ['oracle_id'], error: 'missing' })
  .transform(
    (ruling): CardRuling => ({
      oracleId: ruling.oracle_id ?? null,
      card: ruling.name ?? null,
      date: ruling.published_at,
      text: tidyLines(ruling.comment),
      official: ruling.source !== 'scryfall',
    }),
  );

function faceOf(face: z.infer<typeof scryfallFace>): MagicPrintedFace {
  return {
    name: face.name,
    typeLine: face.type_line ?? '',
    manaCost: face.mana_cost ?? '',
    colors: face.colors ?? face.color_indicator ?? null,
    power: face.power ?? null,
    toughness: face.toughness ?? null,
    loyalty: face.loyalty ?? null,
    defense: face.defense ?? null,
    text: tidyLines(face.oracle_text ?? ''),
  };
}

type Row = z.infer<typeof scryfallCard>;

const isNeverLegal = ({ legalities }: Row): boolean => legalities?.vintage === 'not_legal';

/** The bulk file shows some paper cards by a digital printing, and those are legal or banned in Vintage. */
const isOnlyOnline = (card: Row): boolean => !!card.digital && isNeverLegal(card) && !card.layout.includes('token');

/** A preview is not legal yet either, so the set has to say so too. */
function isFunny(card: Row): boolean {
  const isNovelty = card.set_type === 'funny' || card.set_type === 'memorabilia';
  return card.promo_types?.includes('playtest') || (isNovelty && isNeverLegal(card));
}

function printingOf(card: Row): MagicPrinted {
  // Both halves of a flip card have its colours, though only the upper one shows a cost.
  const shared = card.layout === 'flip' ? { colors: card.colors } : {};
  const [front = faceOf(card), ...others] = (card.card_faces ?? []).map((face) => faceOf({ ...shared, ...face }));
  const { name, layout, oracle_id: oracleId } = card;
  return {
    name,
    layout,
    faces: [front, ...others],
    ...(oracleId && { oracleId }),
    ...(isFunny(card) && { funny: true }),
    ...standingOf(
      [card.printed_name, card.set && card.collector_number && `${card.set} ${card.collector_number}`],
      card.edhrec_rank,
      card.legalities,
    ),
  };
}

export function parseScryfallCards(items: Iterable<unknown>): Parsed<MagicSource> {
  const skipped: Skipped[] = [];
  const rows = readRows(items, scryfallCard, skipped);
  const cards = foldPrintings(withoutDigital(rows, isOnlyOnline, skipped).map(printingOf), skipped);
  // The file is undated, but about as recent as its newest card.
  const date = latest(rows.map((row) => row.released_at));
  return { source: { holds: 'magic', format: 'scryfall', title: 'Scryfall cards', date, cards, rulings: [] }, skipped };
}

export function parseScryfallRulings(items: Iterable<unknown>): Parsed<MagicSource> {
  const skipped: Skipped[] = [];
  const rulings = readRows(items, scryfallRuling, skipped);
  const about = { title: 'Scryfall rulings', date: latest(rulings.map(({ date }) => date)) };
  return { source: { holds: 'magic', format: 'scryfall-rulings', ...about, cards: [], rulings }, skipped };
}
