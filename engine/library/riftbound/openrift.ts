import { z } from 'zod';
import { groupBy } from '../../core/groups';
import { dayOf } from '../dates';
import { riftboundRulebook, riftboundSection } from '../documents/riftbound-rules';
import { tidyLines } from '../markup';
import { readRows, readShape } from '../rows';
import type { DocumentSource, Erratum, Parsed, RiftboundSource, Skipped } from '../source';
import { errataSource } from './errata-list';
import { cardName } from './names';
import { foldPrintings, type Printing } from './printings';

/** OpenRift marks emphasis and list items as Markdown does. The underscores of `:rb_might:` stay. */
const markdown = z.string().transform((text) =>
  tidyLines(text)
    .replace(/^[-*•] /gm, '')
    .replace(/\*+|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, ''),
);
const words = z.array(z.string());
const amount = z.int().nullable();

const correction = z.object({
  correctedRulesText: markdown.nullable(),
  correctedEffectText: markdown.nullable(),
  source: z.string().nullish(),
  effectiveDate: z.string().nullish(),
});

const catalogue = z.object({
  cards: z.record(z.string(), z.looseObject({})),
  printings: z.record(z.string(), z.unknown()),
});

const catalogueCard = z.object({
  id: z.string(),
  name: z.string().min(1),
  types: words,
  superTypes: words,
  domains: words,
  tags: words,
  energy: amount,
  power: amount,
  might: amount,
  mightBonus: amount,
  errata: correction.nullish(),
  bans: z
    .array(
      z
        .object({ formatName: z.string(), bannedAt: z.string().nullish() })
        .transform(({ formatName, bannedAt }) => ({ format: formatName, date: dayOf(bannedAt) })),
    )
    .optional()
    .catch(undefined),
});

const side = z.object({
  cardId: z.string(),
  printedRulesText: markdown.nullable(),
  printedEffectText: markdown.nullable(),
});

const cataloguePrinting = side.extend({
  shortCode: z.string(),
  language: z.string(),
  side2: side.nullish().catch(null),
});

function erratumOf(card: string, row: z.infer<typeof correction>): Erratum {
  return {
    card,
    date: dayOf(row.effectiveDate),
    announcement: row.source ?? 'Errata',
    oldText: null,
    newText: row.correctedRulesText,
    newEffectText: row.correctedEffectText,
  };
}

export function parseCatalogue(value: unknown): Parsed<RiftboundSource> {
  const skipped: Skipped[] = [];
  const body = readShape(value, catalogue, "OpenRift's catalogue");
  const withIds = Object.entries(body.cards).map(([id, card]) => ({ ...card, id }));
  const rows = readRows(withIds, catalogueCard, skipped);
  const sides = readRows(Object.values(body.printings), cataloguePrinting, skipped)
    .filter(({ language }) => language.toUpperCase() === 'EN')
    .flatMap(({ side2, ...front }) => (side2 ? [front, { ...front, ...side2 }] : [front]));
  const sidesByCard = groupBy(sides, ({ cardId }) => cardId);
  const printings = rows.flatMap(({ id, superTypes, errata: _, ...card }) => {
    if (!sidesByCard.has(id)) skipped.push({ name: card.name, why: 'no English printing' });
    return (sidesByCard.get(id) ?? []).map(
      ({ shortCode, printedRulesText, printedEffectText }): Printing => ({
        ...card,
        supertypes: superTypes,
        code: shortCode,
        text: printedRulesText ?? '',
        effectText: printedEffectText ?? '',
      }),
    );
  });
  const errata = rows.flatMap((card) => (card.errata ? [erratumOf(cardName(card), card.errata)] : []));
  const cards = foldPrintings(printings, skipped);
  return { source: { holds: 'riftbound', format: 'openrift', title: 'OpenRift', date: null, cards, errata }, skipped };
}

const errataList = z.object({
  announcements: z.array(z.object({ id: z.string(), name: z.string(), publishedOn: z.string() })),
  entries: z.array(z.unknown()),
});

const errataEntry = correction.extend({
  language: z.string().default('EN'),
  announcementId: z.string().nullish(),
  card: z.object({ name: z.string().min(1) }),
});

export function parseOpenRiftErrata(value: unknown): Parsed<RiftboundSource> {
  const skipped: Skipped[] = [];
  const { announcements, entries } = readShape(value, errataList, "OpenRift's errata");
  const errata = readRows(entries, errataEntry, skipped)
    .filter(({ language }) => language.toUpperCase() === 'EN')
    .map((entry) => {
      const announcement = announcements.find(({ id }) => id === entry.announcementId);
      const announced = announcement && { source: announcement.name, effectiveDate: announcement.publishedOn };
      return erratumOf(entry.card.name, { ...entry, ...announced });
    });
  return { source: errataSource('OpenRift errata', errata), skipped };
}

const rulebook = z.object({
  kind: z.enum(['core', 'tournament']),
  version: z.string(),
  rules: z.array(z.object({ ruleNumber: z.string().regex(/^\d{3}/), sortOrder: z.number(), content: markdown })).min(1),
});

/** `documentVersion` is Riot's name for the edition, which OpenRift lists apart from the rules. */
export function parseOpenRiftRules(value: unknown, documentVersion?: string): Parsed<DocumentSource> {
  const { kind, version, rules } = readShape(value, rulebook, "OpenRift's rules");
  const sections = rules
    .toSorted((a, b) => a.sortOrder - b.sortOrder)
    .map(({ ruleNumber, content }) => riftboundSection(ruleNumber.replace(/\.$/, ''), content));
  const edition = version.replace(/^(\d+\.\d+)\.0$/, '$1');
  const source = riftboundRulebook(kind === 'core' ? 'rules' : 'tournament', edition, sections);
  return { source: { ...source, version: documentVersion ?? source.version }, skipped: [] };
}
