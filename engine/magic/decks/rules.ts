import {
  byName,
  type DeckFinding,
  type DeckRules,
  doubt,
  fault,
  inParts,
  known,
  type ListedCard,
  type Standing,
  sizeOf,
  type TournamentFormat,
} from '../../core/decks';
import { DECK_FORMATS, type MagicPrinted } from '../printed';
import { commanderFindings } from './commanders';
import { againstCompanion, companionCondition } from './companions';
import { BANNED_COMPANIONS } from './formats';
import { deckTraits, isA, lineOf } from './traits';

type Cards = readonly ListedCard<MagicPrinted>[];

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const PILES = {
  Creature: 'Creatures',
  Land: 'Lands',
  Planeswalker: 'Planeswalkers',
  Instant: 'Instants and sorceries',
  Sorcery: 'Instants and sorceries',
};
const OTHER_PILE = 'Other permanents';

function arrange(cards: Cards, { hasCommander }: TournamentFormat): ListedCard<MagicPrinted>[] {
  // Arena lists a companion under its own heading, and again in the sideboard.
  const companions = inParts(cards, 'companion').map(({ name }) => name);
  const once = cards
    .map((line) => (line.part === 'side' && companions.includes(line.name) ? { ...line, count: line.count - 1 } : line))
    .filter(({ count }) => count > 0);
  const side = inParts(once, 'side');
  if (!hasCommander || sizeOf(side) > 3) return once;
  // Magic Online keeps commanders, and a companion, in the sideboard.
  const isNamed = inParts(once, 'commander').length > 0;
  const isFull = sizeOf(inParts(once, 'main', 'commander', 'side')) > 100;
  return once.map((line) => {
    if (line.part !== 'side') return line;
    const isCompanion = (isNamed || (isFull && side.length > 1)) && line.card && companionCondition(line.card);
    return { ...line, part: isCompanion ? 'companion' : isNamed ? 'side' : 'commander' };
  });
}

function sizeFindings(cards: Cards, { size, sideboard, hasCommander }: TournamentFormat): DeckFinding[] {
  const deck = sizeOf(inParts(cards, 'main', 'commander'));
  const side = sizeOf(hasCommander ? inParts(cards, 'side') : inParts(cards, 'side', 'companion'));
  const found: DeckFinding[] = [];
  if (hasCommander && deck !== size)
    found.push(fault(`The deck has ${deck} cards with its commander, not ${size}.`, 'CR 903.5a'));
  if (!hasCommander && deck < size)
    found.push(fault(`The deck has ${deck} cards, and needs ${size}.`, sideboard === null ? 'CR 100.2b' : 'CR 100.2a'));
  if (hasCommander && side > 0) found.push(fault('A Commander deck has no sideboard.', 'CR 903.5e'));
  else if (side > (sideboard ?? side))
    found.push(fault(`The sideboard has ${side} cards, and may have ${sideboard}.`, 'CR 100.4a'));
  return found;
}

function copiesAllowed(card: MagicPrinted, usual: number): number {
  const [, own] = lineOf(card, /^A deck can have (?:up to )?(\w+)/) ?? [];
  if (isA(card, 'Basic') || own === 'any') return Number.POSITIVE_INFINITY;
  return NUMBERS.indexOf(own ?? '') + 1 || usual;
}

function copyFindings(
  cards: Cards,
  format: TournamentFormat,
  standing: (card: MagicPrinted) => Standing | undefined,
): DeckFinding[] {
  if (format.sideboard === null) return [];
  const [usual, rule] = format.hasCommander ? [1, 'CR 903.5b'] : [4, 'CR 100.2a'];
  return known(byName(cards)).flatMap(({ name, count, card }) => {
    const allowed = copiesAllowed(card, usual);
    if (standing(card) === 'restricted') {
      // That is how card files mark a card that Duel Commander bans only as a commander.
      if (format.hasCommander && inParts(cards, 'commander').some((line) => line.name === name))
        return fault(`${name} is banned as a commander in ${format.name}.`, 'MTR 6.2');
      if (!format.hasCommander && count > 1)
        return fault(`${name} is restricted to one copy, and the list has ${count}.`, 'MTR 6.2');
    }
    return count > allowed ? fault(`The list has ${count} of ${name}, and may have ${allowed}.`, rule) : [];
  });
}

function companionFindings(cards: Cards, format: TournamentFormat): DeckFinding[] {
  const deck = inParts(cards, 'main', 'commander');
  const declared = inParts(cards, 'companion');
  if (sizeOf(declared) > 1) return [fault('The list has more than one companion.', 'CR 702.139a')];
  // A sideboard card need not be played as a companion, so only one that is listed as such is checked.
  return known(declared).flatMap(({ name, card }) => {
    if (!companionCondition(card)) return fault(`${name} does not have companion.`, 'CR 702.139a');
    if (BANNED_COMPANIONS[format.id]?.includes(name)) return fault(`${name} is banned as a companion.`, 'MTR 6.2');
    const against = known(deck).length === deck.length ? againstCompanion(card, known(deck), format) : undefined;
    if (against === undefined) return doubt(`The condition of ${name} was not checked.`, 'CR 702.139a');
    return against ? fault(`The deck does not meet the condition of ${name}: ${against}.`, 'CR 702.139a') : [];
  });
}

export const MAGIC_DECK_RULES: DeckRules<MagicPrinted> = {
  legalityRule: 'MTR 6.2',
  arrange,
  standing({ legalities }, { id }) {
    const format = DECK_FORMATS.find((one) => one === id);
    return format ? legalities && (legalities[format] ?? 'not-legal') : 'legal';
  },
  check: (cards, format, standing) => [
    ...sizeFindings(cards, format),
    ...copyFindings(cards, format, standing),
    ...(format.hasCommander ? commanderFindings(cards) : []),
    ...companionFindings(cards, format),
  ],
  pile: (card) => [
    Object.entries(PILES).find(([type]) => isA(card, type))?.[1] ?? OTHER_PILE,
    deckTraits(card).manaValue,
  ],
  piles: [PILES.Creature, PILES.Planeswalker, PILES.Instant, OTHER_PILE, PILES.Land],
};
