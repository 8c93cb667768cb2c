import type { DeckPart, TournamentFormat } from '../core/decks';
import { MAGIC_FORMATS } from '../magic/decks/formats';
import { RIFTBOUND_FORMATS } from '../riftbound/decks/formats';
import type { GameName } from '../scenario/types';

export const TOURNAMENT_FORMATS: Readonly<Record<GameName, readonly TournamentFormat[]>> = {
  magic: MAGIC_FORMATS,
  riftbound: RIFTBOUND_FORMATS,
};

export const findFormat = (game: GameName, id: string | undefined): TournamentFormat | undefined =>
  TOURNAMENT_FORMATS[game].find((format) => format.id === id);

export const PART_WORDS: Readonly<Record<DeckPart, string>> = {
  legend: 'Legend',
  'extra-legend': 'Additional legends',
  commander: 'Commander',
  champion: 'Chosen Champion',
  companion: 'Companion',
  main: 'Deck',
  battlefield: 'Battlefields',
  rune: 'Runes',
  side: 'Sideboard',
};

export const DECK_LIMITS = { bytes: 20 * 2 ** 20, lists: 5000, lines: 500, count: 250, name: 200 } as const;
export const DECKLISTS_TOO_LARGE = 'Decklists may come to 20 MB at a time.';
