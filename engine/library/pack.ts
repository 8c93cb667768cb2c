import { z } from 'zod';
import { COLORS, DECK_FORMATS, LEGALITIES } from '../magic/printed';
import { GAMES } from '../scenario/types';
import type { Arrival } from './catalogue';
import { Refusal } from './refusal';
import { has, readShape } from './rows';
import { DOCUMENT_FORMATS, MAGIC_FORMATS, RIFTBOUND_FORMATS, type Source } from './source';

const PACK_FORMAT = 1;

export interface PackedSource {
  readonly arrival: Arrival;
  readonly source: Source;
}

const text = z.string();
const optionalText = text.nullable();
const words = z.array(text);
const amount = z.int().nullable();
const titled = { title: text, date: text.regex(/^\d{4}-\d\d-\d\d$/).nullable() };

const riftboundSource = z.object({
  holds: z.literal('riftbound'),
  format: z.enum(RIFTBOUND_FORMATS),
  ...titled,
  cards: z.array(
    z.object({
      name: text,
      types: words,
      supertypes: words,
      tags: words,
      domains: words,
      energy: amount,
      power: amount,
      might: amount,
      mightBonus: amount,
      text,
      effectText: text,
      codes: words.optional(),
      bans: z.array(z.object({ format: text, date: optionalText })).optional(),
    }),
  ),
  errata: z.array(
    z.object({
      card: text,
      date: optionalText,
      announcement: text,
      oldText: optionalText,
      newText: optionalText,
      newEffectText: optionalText,
    }),
  ),
});

const face = z.object({
  name: text,
  typeLine: text,
  manaCost: text,
  colors: z.array(z.enum(COLORS)).nullable(),
  power: optionalText,
  toughness: optionalText,
  loyalty: optionalText,
  defense: optionalText,
  text,
});

const magicSource = z.object({
  holds: z.literal('magic'),
  format: z.enum(MAGIC_FORMATS),
  ...titled,
  cards: z.array(
    z.object({
      name: text,
      layout: text,
      faces: z.tuple([face], face),
      oracleId: text.optional(),
      funny: z.boolean().optional(),
      otherNames: words.optional(),
      rank: z.number().optional(),
      legalities: z.partialRecord(z.enum(DECK_FORMATS), z.enum(LEGALITIES)).optional(),
    }),
  ),
  rulings: z.array(z.object({ oracleId: optionalText, card: optionalText, date: text, text, official: z.boolean() })),
});

const documentSource = z.object({
  holds: z.literal('document'),
  format: z.enum(DOCUMENT_FORMATS),
  game: z.enum(GAMES).nullable(),
  ...titled,
  version: optionalText,
  partial: optionalText,
  sections: z.array(z.object({ id: text, number: optionalText, heading: optionalText, text, depth: z.int().min(0) })),
});

const packedSource: z.ZodType<PackedSource> = z.object({
  arrival: z.object({ origin: text, downloaded: z.boolean(), importedAt: z.iso.datetime() }),
  source: z.discriminatedUnion('holds', [riftboundSource, magicSource, documentSource]),
});

/** `sources` run from oldest to newest, the order in which to import them. */
export function makePack(sources: readonly PackedSource[]): string {
  return JSON.stringify({ floorjudgePack: PACK_FORMAT, sources });
}

export function isPack(value: unknown): boolean {
  return has(value, 'floorjudgePack');
}

export function parsePack(value: unknown): PackedSource[] {
  if (readShape(value, z.object({ floorjudgePack: z.int() }), 'a pack').floorjudgePack > PACK_FORMAT) {
    throw new Refusal('This pack was made by a newer Floorjudge. Update Floorjudge to import it.');
  }
  readShape(value, z.object({ sources: z.array(packedSource).min(1) }), 'a pack');
  // The checked copy has its keys in another order, which would give the same source another digest.
  return (value as { sources: PackedSource[] }).sources;
}
