import { magicFaces, riftboundFaces, riftboundWording } from '../../engine/library/card-view';
import { MAGIC_FORMATS } from '../../engine/magic/decks/formats';
import type { MagicPrinted } from '../../engine/magic/printed';
import { explainCard } from '../../engine/scenario/cards';
import type { CardName, CardPage } from './channels';
import { currentShelves, openPool } from './shelves';

const BLANK = { faces: [], beforeErrata: null, doubts: [], bans: [], errata: [], rulings: [] };

function magicBans({ legalities = {} }: MagicPrinted): string[] {
  return MAGIC_FORMATS.flatMap(({ id, name, hasCommander }) => {
    const legality = id === 'limited' ? undefined : legalities[id];
    if (legality === 'restricted') return hasCommander ? `Banned as a commander in ${name}` : `Restricted in ${name}`;
    return legality === 'banned' ? `Banned in ${name}` : [];
  });
}

function imported(folder: string, { game, name }: CardName): Omit<CardPage, 'reading'> | undefined {
  if (game === 'magic') {
    const entry = openPool(folder, game).find(name);
    return (
      entry && {
        ...BLANK,
        name: entry.card.name,
        faces: magicFaces(entry.card),
        rulings: entry.rulings,
        bans: magicBans(entry.card),
      }
    );
  }
  const entry = openPool(folder, game).find(name);
  if (!entry) return undefined;
  const { card, errata } = entry;
  const beforeErrata = card.beforeErrata ? riftboundWording(card.beforeErrata) : null;
  const bans = (card.bans ?? []).map(({ format, date }) => `Banned in ${format}${date ? ` from ${date}` : ''}`);
  return {
    ...BLANK,
    bans,
    name: card.name,
    faces: riftboundFaces(card),
    beforeErrata,
    doubts: card.doubts ?? [],
    errata,
  };
}

export function cardPage(folder: string, card: CardName): CardPage | null {
  const reading = explainCard({ game: card.game }, card.name, currentShelves(folder));
  const page = imported(folder, card) ?? (reading && { ...BLANK, name: reading.name });
  return page ? { ...page, reading: reading ?? null } : null;
}
