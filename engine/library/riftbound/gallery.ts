import { z } from 'zod';
import { dayOf } from '../dates';
import { plainText } from '../markup';
import { readRows } from '../rows';
import type { Parsed, RiftboundSource, Skipped } from '../source';
import { foldPrintings, type Printing, typesOf } from './printings';

const amount = z.union([
  z.int(),
  z
    .string()
    .regex(/^[+-]?\d+$/)
    .transform(Number),
]);
const html = z
  .string()
  .nullable()
  .transform((markup) => plainText(markup ?? ''));

/** The flattened gallery drops supertypes, but a token's number and a champion's name give two of them away. */
function evidentSupertypes(code: string, type: string | null, name: string, tags: readonly string[]): string[] {
  if (/-T\d/i.test(code)) return ['Token'];
  const [champion, subtitle] = name.split(', ');
  return type === 'Unit' && subtitle && tags.some((tag) => ` ${tag}`.endsWith(` ${champion}`)) ? ['Champion'] : [];
}

const flatCard = z
  .object({
    name: z.string().min(1),
    code: z.string(),
    type: z.string().nullable(),
    domains: z.array(z.string()),
    tags: z.array(z.string()),
    energy: amount.nullable(),
    power: amount.nullable(),
    might: amount.nullable(),
    mightBonus: amount.nullable(),
    rulesText: z.string().nullish(),
    abilityHtml: html,
    effectHtml: html,
  })
  .transform(
    ({ type, rulesText, abilityHtml, effectHtml, ...card }): Printing => ({
      ...card,
      types: typesOf(type, rulesText),
      supertypes: evidentSupertypes(card.code, type, card.name, card.tags),
      text: abilityHtml,
      effectText: effectHtml,
    }),
  );

const label = z.union([z.string(), z.object({ label: z.string() }).transform((each) => each.label)]);
const labels = z.array(label).default([]);
const stat = z.object({ value: z.object({ label: amount }) }).nullish();
const richText = z.object({ richText: z.object({ body: html }) }).nullish();

const rawCard = z
  .object({
    name: z.string().min(1),
    subtitle: z.string().nullish(),
    publicCode: z.string(),
    cardType: z.object({ type: labels, superType: labels }).nullish(),
    domain: z.object({ values: labels }).nullish(),
    tags: z.object({ tags: labels }).nullish(),
    energy: stat,
    power: stat,
    might: stat,
    mightBonus: stat,
    text: richText,
    effect: richText,
  })
  .transform((card): Printing => {
    const { type: types = [], superType: supertypes = [] } = card.cardType ?? {};
    // A signature card or a starter legend has a subtitle too, which is no part of its name.
    const subtitled = card.subtitle && (card.might || types.includes('Unit')) && !supertypes.includes('Signature');
    return {
      name: subtitled && !card.name.includes(', ') ? `${card.name}, ${card.subtitle}` : card.name,
      code: card.publicCode,
      types,
      supertypes: supertypes.length === 0 && /-T\d/i.test(card.publicCode) ? ['Token'] : supertypes,
      tags: card.tags?.tags ?? [],
      domains: card.domain?.values ?? [],
      energy: card.energy?.value.label ?? null,
      power: card.power?.value.label ?? null,
      might: card.might?.value.label ?? null,
      mightBonus: card.mightBonus?.value.label ?? null,
      text: card.text?.richText.body ?? '',
      effectText: card.effect?.richText.body ?? '',
    };
  });

export function parseFlatGallery(rows: Iterable<unknown>, generatedAt: string | null): Parsed<RiftboundSource> {
  const skipped: Skipped[] = [];
  const cards = foldPrintings(readRows(rows, flatCard, skipped), skipped);
  const about = { title: 'Card gallery (flattened)', date: dayOf(generatedAt) };
  return { source: { holds: 'riftbound', format: 'flat-gallery', ...about, cards, errata: [] }, skipped };
}

export function parseGallery(rows: Iterable<unknown>): Parsed<RiftboundSource> {
  const skipped: Skipped[] = [];
  const cards = foldPrintings(readRows(rows, rawCard, skipped), skipped);
  const about = { title: 'Official card gallery', date: null };
  return { source: { holds: 'riftbound', format: 'gallery', ...about, cards, errata: [] }, skipped };
}
