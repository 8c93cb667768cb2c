import { didYouMean, nameKey } from '../core/names';
import { reject } from '../core/play/interruptions';
import type { RiftboundPrinted } from './printed';
import type { RiftboundTypedCard } from './scenario';

const TYPES = ['Unit', 'Gear', 'Spell', 'Legend', 'Battlefield', 'Rune'];
const SUPERTYPES = ['Champion', 'Signature', 'Token', 'Basic'];

/** A card that is typed into a scenario, as a card file would give it. */
export function printedFrom(name: string, card: RiftboundTypedCard): RiftboundPrinted {
  const words = card.type.split(/[^\p{L}]+/u).map(nameKey);
  const among = (known: readonly string[]): string[] => known.filter((one) => words.includes(nameKey(one)));
  const isEquipment = words.includes('equipment');
  const types = isEquipment ? [...new Set(['Gear', ...among(TYPES)])] : among(TYPES);
  if (types.length === 0)
    reject(`"${card.type}" is not a card type.${didYouMean(card.type, TYPES)}`, 'cards', name, 'type');
  const {
    might = null,
    energy = null,
    power = null,
    mightBonus = null,
    domains = [],
    text = '',
    effectText = '',
  } = card;
  const tags = [...new Set([...(card.tags ?? []), ...(isEquipment ? ['Equipment'] : [])])];
  return {
    name,
    types,
    supertypes: among(SUPERTYPES),
    tags,
    domains,
    might,
    energy,
    power,
    mightBonus,
    text,
    effectText,
  };
}
