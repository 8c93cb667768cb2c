import { magicFaces, riftboundFaces, riftboundWording } from '../../engine/library/card-view';
import { readCard } from '../../engine/scenario/cards';
import type { CardName, CardPage } from './channels';
import { currentShelves, openPool } from './shelves';

const BLANK = { faces: [], beforeErrata: null, doubts: [], errata: [], rulings: [] };

function imported(folder: string, { game, name }: CardName): Omit<CardPage, 'reading'> | undefined {
  if (game === 'magic') {
    const entry = openPool(folder, game).find(name);
    return entry && { ...BLANK, name: entry.card.name, faces: magicFaces(entry.card), rulings: entry.rulings };
  }
  const entry = openPool(folder, game).find(name);
  if (!entry) return undefined;
  const { card, errata } = entry;
  const beforeErrata = card.beforeErrata ? riftboundWording(card.beforeErrata) : null;
  return { ...BLANK, name: card.name, faces: riftboundFaces(card), beforeErrata, doubts: card.doubts ?? [], errata };
}

export function cardPage(folder: string, card: CardName): CardPage | null {
  const reading = readCard(card.game, card.name, currentShelves(folder));
  const page = imported(folder, card) ?? (reading && { ...BLANK, name: reading.name });
  return page ? { ...page, reading: reading ?? null } : null;
}
