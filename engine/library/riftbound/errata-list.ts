import { z } from 'zod';
import { nameKey } from '../../core/names';
import { latest } from '../dates';
import { LIMITS } from '../limits';
import { tidyLines } from '../markup';
import { readRows, readShape } from '../rows';
import type { Erratum, Parsed, RiftboundSource, Skipped } from '../source';

const list = z.object({
  errata_documents: z.array(z.object({ slug: z.string(), label: z.string(), announced_on: z.iso.date() })).default([]),
  entries: z.array(z.unknown()),
});

const entry = z.object({
  official_name: z.string().min(1),
  document: z.string().optional(),
  old_text: z.string().min(1).max(LIMITS.erratum).transform(tidyLines),
  new_text: z.string().max(LIMITS.erratum).transform(tidyLines),
});

export function errataSource(title: string, errata: readonly Erratum[]): RiftboundSource {
  const date = latest(errata.map((erratum) => erratum.date));
  return { holds: 'riftbound', format: 'errata', title, date, cards: [], errata };
}

/** A list of old and new wordings, each of which may be only a part of its card. */
export function parseErrataList(value: unknown): Parsed<RiftboundSource> {
  const skipped: Skipped[] = [];
  const { errata_documents: documents, entries } = readShape(value, list, 'an errata list');
  const errata = readRows(entries, entry, skipped).map((row): Erratum => {
    const document = documents.find(({ slug }) => nameKey(slug) === nameKey(row.document ?? ''));
    return {
      card: row.official_name,
      date: document?.announced_on ?? null,
      announcement: document?.label ?? 'Errata',
      oldText: row.old_text,
      newText: row.new_text,
      newEffectText: null,
    };
  });
  return { source: errataSource('Errata list', errata), skipped };
}
