import { plainMarks } from '../../core/reader/tokens';
import type { RiftboundPrinted } from '../../riftbound/printed';
import type { Erratum, RiftboundSource } from '../source';

/** OpenRift curls quotation marks, and writes `[Equip :rb_energy_1: :rb_rune_calm:]` with the cost inside the brackets. */
function asPrinted(text: string): string {
  return plainMarks(text)
    .replace(/\[(\p{L}[\p{L}\d -]*?) *(:rb_[^\]]*)\]/gu, '[$1] $2')
    .replace(/(:rb_(?:energy|rune)_\w+:) +(?=:rb_rune_)/g, '$1');
}

function plainCard(card: RiftboundPrinted): RiftboundPrinted {
  const { name, tags, text, effectText } = card;
  return {
    ...card,
    name: plainMarks(name),
    tags: tags.map(plainMarks),
    text: asPrinted(text),
    effectText: asPrinted(effectText),
  };
}

function plainErratum(erratum: Erratum): Erratum {
  const { newText, newEffectText } = erratum;
  return {
    ...erratum,
    newText: newText && asPrinted(newText),
    newEffectText: newEffectText && asPrinted(newEffectText),
  };
}

/** A source in the gallery's typography. It is done on merging, so that a source stored earlier gains by it too. */
export function inGalleryTypography(source: RiftboundSource): RiftboundSource {
  return { ...source, cards: source.cards.map(plainCard), errata: source.errata.map(plainErratum) };
}
