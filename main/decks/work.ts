import type { DeckLine } from '../../engine/core/decks';
import { readLists } from '../../engine/decks/read';
import { deckShelf } from '../../engine/decks/shelf';
import type { CheckedLists, DeckTerms, Pile, ReadLists } from '../../engine/decks/types';
import { dayOf } from '../../engine/library/dates';
import { GAME_TITLES } from '../../engine/scenario/titles';
import { readManifest } from '../library/manifest';
import { currentShelves } from '../library/shelves';
import type { DeckFile } from './channels';
import { textFiles } from './files';

/** Decklists against a library folder. */

export async function readDecklists(folder: string, terms: DeckTerms, files: readonly DeckFile[]): Promise<ReadLists> {
  return readLists(await textFiles(files), deckShelf(terms, currentShelves(folder)));
}

export function layOut(folder: string, terms: DeckTerms, cards: readonly DeckLine[]): Pile[] {
  return deckShelf(terms, currentShelves(folder)).layOut(cards);
}

export function checkDecklists(
  folder: string,
  terms: DeckTerms,
  lists: readonly (readonly DeckLine[])[],
): CheckedLists {
  const shelf = deckShelf(terms, currentShelves(folder));
  const sources = readManifest(folder).sources.filter(({ game, hasLegality }) => game === terms.game && hasLegality);
  const dated = sources.map(({ title, date, downloaded, importedAt }) =>
    downloaded ? `${title}, downloaded ${dayOf(importedAt)}` : date ? `${title} of ${date}` : `${title}, undated`,
  );
  const legality =
    shelf.format.sideboard === null
      ? 'Lists are not checked against the players’ pools.'
      : dated.length > 0
        ? `Legality is from ${dated.join('; ')}. Look for bans announced since.`
        : `Legality was not checked: no ${GAME_TITLES[terms.game]} card file in the library gives it. Download the cards again.`;
  return { legality, findings: lists.map((cards) => shelf.check(cards, dated.length > 0)) };
}
