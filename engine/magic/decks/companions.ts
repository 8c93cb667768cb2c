import { byName, type DeckLine, namesOf, sizeOf, type TournamentFormat } from '../../core/decks';
import { makeMana } from '../mana';
import type { MagicPrinted } from '../printed';
import { CARD_TYPES } from '../types';
import { deckTraits, isA, lineOf } from './traits';

type Deck = readonly (DeckLine & { readonly card: MagicPrinted })[];
/** Says what breaks the condition, or nothing where it is met. */
type Condition = (deck: Deck, words: readonly string[], format: TournamentFormat) => string;

const PERMANENT = ['Artifact', 'Battle', 'Creature', 'Enchantment', 'Land', 'Planeswalker'];
const ACTIVATED_KEYWORDS =
  /(^|, )(equip|crew|saddle|station|\w*cycling|\w+ landcycling|ninjutsu|unearth|level up|outlast|reconfigure|fortify|transmute|transfigure|scavenge|embalm|eternalize|encore|reinforce|craft with|aura swap)\b/im;

const manaValueOf = (card: MagicPrinted): number => deckTraits(card).manaValue;
const nonlands = (deck: Deck): Deck => deck.filter(({ card }) => !isA(card, 'Land'));
const unless = (deck: Deck, holds: (card: MagicPrinted) => boolean): string =>
  namesOf(deck.filter(({ card }) => !holds(card)));
const permanents = (deck: Deck): Deck => deck.filter(({ card }) => isA(card, ...PERMANENT));

function hasActivatedAbility(card: MagicPrinted): boolean {
  const own = deckTraits(card).text.replace(/["“][^"”]*["”]/g, '');
  return (
    own.includes(':') || ACTIVATED_KEYWORDS.test(own) || isA(card, 'Plains', 'Island', 'Swamp', 'Mountain', 'Forest')
  );
}

function hasNoRepeatedSymbol(card: MagicPrinted): boolean {
  const { cost } = deckTraits(card);
  return new Set(cost.map((symbol) => makeMana([symbol]))).size === cost.length;
}

function outsideCommonestType(deck: Deck): string {
  const lacking = CARD_TYPES.map((type) => deck.filter(({ card }) => !isA(card, type)));
  return namesOf(lacking.reduce((a, b) => (b.length < a.length ? b : a)));
}

const CONDITIONS: readonly (readonly [RegExp, Condition])[] = [
  [/only cards with even mana values$/, (deck) => unless(deck, (card) => manaValueOf(card) % 2 === 0)],
  [
    /only cards with odd mana values and land cards$/,
    (deck) => unless(nonlands(deck), (card) => manaValueOf(card) % 2 === 1),
  ],
  [
    /only cards with mana value (\d+) or greater and land cards$/,
    (deck, [least]) => unless(nonlands(deck), (card) => manaValueOf(card) >= Number(least)),
  ],
  [
    /^Each permanent card .* has mana value (\d+) or less$/,
    (deck, [most]) => unless(permanents(deck), (card) => manaValueOf(card) <= Number(most)),
  ],
  [/^Each permanent card .* has an activated ability$/, (deck) => unless(permanents(deck), hasActivatedAbility)],
  [/^No card .* more than one of the same mana symbol in its mana cost$/, (deck) => unless(deck, hasNoRepeatedSymbol)],
  [
    /^Each creature card .* is an? (.+) card$/,
    (deck, [types = '']) =>
      unless(
        deck,
        (card) =>
          !isA(card, 'Creature') ||
          isA(card, ...types.split(/,? or |, /)) ||
          lineOf(card, /^Changeling\b|is every creature type/) !== undefined,
      ),
  ],
  [
    /^Each nonland card .* has a different name$/,
    (deck) => namesOf(byName(nonlands(deck)).filter(({ count }) => count > 1)),
  ],
  [/^Each nonland card .* shares a card type$/, (deck) => outsideCommonestType(nonlands(deck))],
  [
    /at least twenty cards more than the minimum deck size$/,
    (deck, _, { size }) => (sizeOf(deck) < size + 20 ? `it has fewer than ${size + 20} cards` : ''),
  ],
];

export const companionCondition = (card: MagicPrinted): string | undefined =>
  lineOf(card, /^Companion ?[—-] ?(.+?)\.?$/)?.[1];

/** What in a starting deck breaks a companion's condition (702.139a). Undefined where that is of no known kind. */
export function againstCompanion(companion: MagicPrinted, deck: Deck, format: TournamentFormat): string | undefined {
  const written = companionCondition(companion) ?? '';
  const [pattern, condition] = CONDITIONS.find(([pattern]) => pattern.test(written)) ?? [];
  return condition?.(deck, pattern?.exec(written)?.slice(1) ?? [], format);
}
