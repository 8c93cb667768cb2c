export const COLORS = ['white', 'blue', 'black', 'red', 'green'] as const;
export type Color = (typeof COLORS)[number];

/** The formats whose card pools are kept, by the card files' own keys. */
export const DECK_FORMATS = [
  'standard',
  'pioneer',
  'modern',
  'legacy',
  'vintage',
  'pauper',
  'premodern',
  'commander',
  'duel',
] as const;
export type DeckFormat = (typeof DECK_FORMATS)[number];
export const LEGALITIES = ['legal', 'restricted', 'banned'] as const;
export type Legality = (typeof LEGALITIES)[number];

export interface MagicPrintedFace {
  readonly name: string;
  readonly typeLine: string;
  /** As `{2}{U}`; empty where the face has none. */
  readonly manaCost: string;
  /** Null where the source does not say, so that they follow from the mana cost. */
  readonly colors: readonly Color[] | null;
  readonly power: string | null;
  readonly toughness: string | null;
  readonly loyalty: string | null;
  readonly defense: string | null;
  /** Oracle text, a line for each paragraph. */
  readonly text: string;
}

/** A Magic card as a card file gives it: plain facts and English text, not yet read. */
export interface MagicPrinted {
  /** `Front // Back` for a card with several faces. */
  readonly name: string;
  /** Scryfall's word for it: `normal`, `transform`, `adventure`, `saga`… */
  readonly layout: string;
  readonly faces: readonly [MagicPrintedFace, ...MagicPrintedFace[]];
  /** Scryfall's identifier for the card across printings, by which rulings name it. */
  readonly oracleId?: string;
  /** A playtest card or another novelty, which gives way to a tournament card of the same name. */
  readonly funny?: boolean;
  /** Names in other languages, and collector numbers as `APC 1`. */
  readonly otherNames?: readonly string[];
  /** Its place among the most played cards, 1 being the first. */
  readonly rank?: number;
  /** Its standing in each format that it is part of, where the file says. */
  readonly legalities?: Readonly<Partial<Record<DeckFormat, Legality>>>;
}
