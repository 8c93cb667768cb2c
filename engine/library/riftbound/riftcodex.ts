import { z } from 'zod';
import { latest } from '../dates';
import { plainText } from '../markup';
import { readRows } from '../rows';
import type { Parsed, RiftboundSource, Skipped } from '../source';
import { foldPrintings, type Printing, typesOf } from './printings';

const amount = z.int().nullable();

const riftcodexCard = z.object({
  name: z.string().min(1),
  riftbound_id: z.string(),
  attributes: z.object({ energy: amount, power: amount, might: amount }),
  classification: z.object({ type: z.string(), supertype: z.string().nullable(), domain: z.array(z.string()) }),
  // `text.plain` loses the line breaks.
  text: z.object({ rich: z.string().nullable() }),
  tags: z.array(z.string()),
  media: z.object({ accessibility_text: z.string().nullish() }).nullish(),
  metadata: z.object({ updated_on: z.string().nullish() }).optional(),
});

function printingOf(row: z.infer<typeof riftcodexCard>): Printing {
  const { type, supertype, domain } = row.classification;
  return {
    ...row.attributes,
    name: row.name,
    code: row.riftbound_id,
    types: typesOf(type, row.media?.accessibility_text),
    supertypes: supertype ? [supertype] : [],
    tags: row.tags,
    domains: domain,
    mightBonus: null,
    text: plainText(row.text.rich ?? ''),
    effectText: '',
  };
}

export function parseRiftcodex(items: Iterable<unknown>): Parsed<RiftboundSource> {
  const skipped: Skipped[] = [];
  const rows = readRows(items, riftcodexCard, skipped);
  const cards = foldPrintings(rows.map(printingOf), skipped);
  const date = latest(rows.map((row) => row.metadata?.updated_on));
  return { source: { holds: 'riftbound', format: 'riftcodex', title: 'Riftcodex', date, cards, errata: [] }, skipped };
}
