import { memoised } from '../../core/memoised';
import { withoutReminders } from '../../core/reader/tokens';
import { colorsOf, type ManaCost, manaValue, parseMana } from '../mana';
import { COLORS, type Color, type MagicPrinted } from '../printed';
import { parseTypeLine } from '../typed';

/** What a card is while it is in a deck. */
export interface DeckTraits {
  /** Supertypes, types and subtypes. */
  readonly types: readonly string[];
  readonly subtypes: readonly string[];
  readonly cost: ManaCost;
  readonly manaValue: number;
  /** Without reminders. */
  readonly text: string;
  readonly colorIdentity: readonly Color[];
}

const LAND_COLORS: Readonly<Record<Color, string>> = {
  white: 'Plains',
  blue: 'Island',
  black: 'Swamp',
  red: 'Mountain',
  green: 'Forest',
};

/** Every face counts (903.4d-e), and so does a basic land type (903.5d). */
function colorIdentity({ faces }: MagicPrinted): Color[] {
  const found = faces.flatMap(({ manaCost, text, colors, typeLine }) => [
    ...colorsOf(parseMana((manaCost + withoutReminders(text)).match(/\{[^}]+\}/g)?.join('') ?? '')),
    ...(colors ?? []),
    ...COLORS.filter((color) => parseTypeLine(typeLine).subtypes.includes(LAND_COLORS[color])),
  ]);
  return COLORS.filter((color) => found.includes(color));
}

export const deckTraits: (card: MagicPrinted) => DeckTraits = memoised((card) => {
  // A split card is both its halves (709.4), and any other is its front.
  const faces = card.layout === 'split' ? card.faces : card.faces.slice(0, 1);
  const lines = faces.map(({ typeLine }) => parseTypeLine(typeLine));
  const cost = parseMana(faces.map(({ manaCost }) => manaCost).join(''));
  return {
    types: lines.flatMap(({ supertypes, types, subtypes }) => [...supertypes, ...types, ...subtypes]),
    subtypes: lines.flatMap(({ subtypes }) => subtypes),
    cost,
    manaValue: manaValue(cost),
    text: faces.map(({ text }) => withoutReminders(text).replaceAll('’', "'")).join('\n'),
    colorIdentity: colorIdentity(card),
  };
});

export const isA = (card: MagicPrinted, ...types: string[]): boolean =>
  types.some((type) => deckTraits(card).types.includes(type));

/** The first line of a card's text that matches, as the pattern's groups. */
export function lineOf(card: MagicPrinted, pattern: RegExp): string[] | undefined {
  return deckTraits(card)
    .text.split('\n')
    .flatMap((line) => [pattern.exec(line.trim()) ?? []].filter(({ length }) => length > 0))[0];
}
