import { groupBy } from '../../core/groups';
import { nameKey } from '../../core/names';
import type { RiftboundPrinted } from '../../riftbound/printed';
import { type Erratum, RIFTBOUND_FORMATS, type RiftboundSource } from '../source';
import { withLikeliestType } from './card-type';
import { aliasesOf, withoutPrinting } from './names';
import { patch } from './patch';
import { mergeVersions } from './printings';
import { inGalleryTypography } from './typography';

export interface RiftboundEntry {
  readonly card: RiftboundPrinted;
  /** Oldest first. */
  readonly errata: readonly Erratum[];
}

type Wording = Pick<RiftboundPrinted, 'text' | 'effectText'>;

function corrected({ text, effectText }: Wording, { oldText, newText, newEffectText }: Erratum): Wording | undefined {
  if (oldText === null) return { text: newText ?? text, effectText: newEffectText ?? effectText };
  const inText = patch(text, oldText, newText ?? '');
  if (inText !== undefined) return { text: inText, effectText };
  const inEffect = patch(effectText, oldText, newText ?? '');
  return inEffect === undefined ? undefined : { text, effectText: inEffect };
}

function current(printed: RiftboundPrinted, errata: readonly Erratum[]): RiftboundPrinted {
  const beforeErrata: Wording = { text: printed.text, effectText: printed.effectText };
  const doubts = [...(printed.doubts ?? [])];
  let wording = beforeErrata;
  for (const erratum of errata) {
    const next = corrected(wording, erratum);
    // An earlier erratum may fit no longer because a later one rewrote the same words.
    if (!next && erratum === errata.at(-1)) {
      doubts.push(`An erratum does not fit the imported text and was not applied. It reads: ${erratum.newText}`);
    }
    wording = next ?? wording;
  }
  if (printed.tags.includes('Equipment') && printed.mightBonus === null) {
    doubts.push('The imported source leaves out the Might bonus and effect text of Equipment.');
  }
  const changed = wording.text !== printed.text || wording.effectText !== printed.effectText;
  return { ...printed, ...wording, ...(changed && { beforeErrata }), ...(doubts.length > 0 && { doubts }) };
}

const cardKey = ({ card }: Erratum): string => nameKey(withoutPrinting(card));

function oldestFirst(errata: readonly Erratum[]): Erratum[] {
  const distinct = groupBy(errata, ({ oldText, newText, newEffectText }) => `${oldText}|${newText}|${newEffectText}`);
  const when = ({ date }: Erratum): string => date ?? '9999';
  return Array.from(distinct.values(), ([first]) => first).sort((a, b) => when(a).localeCompare(when(b)));
}

/** Every card once, with errata applied. The sources run from newest to oldest, but a richer format outranks them. */
export function riftboundPool(stored: readonly RiftboundSource[]): RiftboundEntry[] {
  const sources = stored.map(inGalleryTypography);
  const richness = ({ format }: RiftboundSource): number => RIFTBOUND_FORMATS.indexOf(format);
  const versions = sources.toSorted((a, b) => richness(b) - richness(a)).flatMap(({ cards }) => cards);
  const errataByName = groupBy(
    sources.flatMap(({ errata }) => errata),
    cardKey,
  );
  return Array.from(groupBy(versions, ({ name }) => nameKey(name)).values(), (group) => {
    const card = withLikeliestType(mergeVersions(group));
    const aliases = aliasesOf(card);
    const errata = oldestFirst([card.name, ...aliases].flatMap((name) => errataByName.get(nameKey(name)) ?? []));
    return { card: current({ ...card, ...(aliases.length > 0 && { aliases }) }, errata), errata };
  });
}

/** The errata whose cards are not in the pool. */
export function strayErrata(sources: readonly RiftboundSource[], pool: readonly RiftboundEntry[]): Erratum[] {
  const names = new Set(pool.flatMap(({ card }) => [card.name, ...(card.aliases ?? [])].map(nameKey)));
  return sources.flatMap(({ errata }) => errata).filter((erratum) => !names.has(cardKey(erratum)));
}
