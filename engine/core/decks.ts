import { groupBy } from './groups';

/** The shape of a game's rules of deck construction. */

/** In the order in which a deck is laid out. */
export const DECK_PARTS = [
  'legend',
  'extra-legend',
  'commander',
  'champion',
  'companion',
  'main',
  'battlefield',
  'rune',
  'side',
] as const;
export type DeckPart = (typeof DECK_PARTS)[number];

export interface DeckLine {
  readonly part: DeckPart;
  readonly count: number;
  readonly name: string;
}

export interface ListedCard<Card> extends DeckLine {
  /** Undefined where the library has no card of that name. */
  readonly card: Card | undefined;
}

export interface TournamentFormat {
  /** Stored in an event's record. */
  readonly id: string;
  readonly name: string;
  /** The fewest cards in a deck. */
  readonly size: number;
  /** The most cards in a sideboard. Null in limited play, where it is the rest of the pool. */
  readonly sideboard: number | null;
  readonly hasCommander?: boolean;
}

export interface DeckFinding {
  readonly text: string;
  readonly rule?: string;
  /** The list is illegal. Otherwise this is something that could not be checked, and that a judge should look at. */
  readonly isFault: boolean;
}

export type Standing = 'legal' | 'restricted' | 'banned' | 'not-legal';

export interface DeckRules<Card> {
  /** The section that forbids a card that is banned, or outside the format. */
  readonly legalityRule: string;
  /** Moves cards to the parts that they belong in, where a list has no heading for those. */
  arrange(cards: readonly ListedCard<Card>[], format: TournamentFormat): ListedCard<Card>[];
  /** Undefined where the card's file does not say. */
  standing(card: Card, format: TournamentFormat, date: string): Standing | undefined;
  /** All but legality. */
  check(
    cards: readonly ListedCard<Card>[],
    format: TournamentFormat,
    standing: (card: Card) => Standing | undefined,
  ): DeckFinding[];
  /** The pile of a main deck that a card is sorted into, and its cost, which orders that pile. */
  pile(card: Card): readonly [pile: string, cost: number];
  readonly piles: readonly string[];
}

export const fault = (text: string, rule: string): DeckFinding => ({ text, rule, isFault: true });
export const doubt = (text: string, rule?: string): DeckFinding => ({ text, rule, isFault: false });

export const sizeOf = (lines: readonly { readonly count: number }[]): number =>
  lines.reduce((total, { count }) => total + count, 0);

export function inParts<Line extends DeckLine>(lines: readonly Line[], ...parts: DeckPart[]): Line[] {
  return lines.filter(({ part }) => parts.includes(part));
}

/** One line for each name, with all its copies. */
export function byName<Line extends DeckLine>(lines: readonly Line[]): Line[] {
  return Array.from(groupBy(lines, ({ name }) => name).values(), (same) => ({ ...same[0], count: sizeOf(same) }));
}

export function known<Card>(lines: readonly ListedCard<Card>[]): (DeckLine & { readonly card: Card })[] {
  return lines.flatMap(({ card, ...line }) => (card === undefined ? [] : { ...line, card }));
}

const NAMED = 4;

export function namesOf(lines: readonly { readonly name: string }[]): string {
  const names = [...new Set(lines.map(({ name }) => name))];
  return names.slice(0, NAMED).join('; ') + (names.length > NAMED ? `; and ${names.length - NAMED} more` : '');
}
