import type { DeckFinding, DeckLine } from '../core/decks';
import type { GameName } from '../scenario/types';

/** A decklist as a file gives it. */
export interface ReadList {
  /** The file that it came from. */
  readonly source: string;
  /** Whatever says whose it is, the surest first: an id, a name, the file's name. */
  readonly owners: readonly string[];
  readonly cards: readonly DeckLine[];
  /** What was guessed, for the judge to see. */
  readonly guesses: readonly string[];
}

export interface ReadLists {
  readonly lists: readonly ReadList[];
  /** Files that gave no list, each with the cause. */
  readonly refused: readonly { readonly source: string; readonly why: string }[];
  /** Names that match no card, each with the nearest that do. */
  readonly unknown: readonly { readonly name: string; readonly nearest: readonly string[] }[];
}

/** What an event's lists are held to. */
export interface DeckTerms {
  readonly game: GameName;
  readonly format: string;
  /** As `2026-11-07`. */
  readonly date: string;
  /** The head judge's word on a card, which outranks the card files'. */
  readonly bans: readonly { readonly card: string; readonly isBanned: boolean }[];
}

export interface CheckedLists {
  /** Where legality comes from and how old that is, or that it was not checked. */
  readonly legality: string;
  readonly findings: readonly (readonly DeckFinding[])[];
}

/** Cards that lie together when a deck is laid out. */
export interface Pile {
  readonly title: string;
  readonly cards: readonly DeckLine[];
}
