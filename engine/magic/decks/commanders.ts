import { type DeckFinding, doubt, fault, inParts, known, type ListedCard, namesOf, sizeOf } from '../../core/decks';
import type { Color, MagicPrinted } from '../printed';
import { deckTraits, isA, lineOf } from './traits';

const has = (card: MagicPrinted, ability: RegExp): boolean => lineOf(card, ability) !== undefined;

/** 903.3, 903.3a. */
function canCommand(card: MagicPrinted): boolean {
  const isCreature = isA(card, 'Creature') || has(card, /isn't on the battlefield, it's .* creature/);
  const isVessel = isA(card, 'Vehicle') || (isA(card, 'Spacecraft') && card.faces[0].power !== null);
  return (isA(card, 'Legendary') && (isCreature || isVessel)) || has(card, /can be your commander/);
}

const partnerKind = (card: MagicPrinted): string | undefined =>
  lineOf(card, /(?:^|, )(partner(?: ?— ?.+)?|friends forever)$/i)?.[1]
    ?.toLowerCase()
    .replace(/^partner ?— ?/, '');
const partnerNamed = (card: MagicPrinted): string | undefined => lineOf(card, /^Partner with (.+)$/)?.[1];
const takesBackground = (one: MagicPrinted, other: MagicPrinted): boolean =>
  has(one, /^Choose a Background/i) && isA(other, 'Background');
const isDoctor = (card: MagicPrinted): boolean => deckTraits(card).subtypes.toSorted().join() === 'Doctor,Time Lord';

/** 702.124h-m, from one side. */
function pairsWith(one: MagicPrinted, other: MagicPrinted): boolean {
  return (
    (partnerKind(one) !== undefined && partnerKind(one) === partnerKind(other)) ||
    (partnerNamed(one) === other.name && partnerNamed(other) === one.name) ||
    takesBackground(one, other) ||
    (has(one, /^Doctor's companion/) && isDoctor(other))
  );
}

function identityFaults(
  commanders: readonly MagicPrinted[],
  cards: readonly ListedCard<MagicPrinted>[],
): DeckFinding[] {
  const identity = commanders.flatMap((card) => deckTraits(card).colorIdentity);
  const beyond = (card: MagicPrinted): Color[] =>
    deckTraits(card).colorIdentity.filter((color) => !identity.includes(color));
  const outside = known(cards).filter(({ card }) => beyond(card).length > 0);
  // 903.4b.
  const chosen = commanders.filter((card) => has(card, /is your commander, choose a color/)).length;
  return new Set(outside.flatMap(({ card }) => beyond(card))).size > chosen
    ? [fault(`Outside the commander’s colour identity: ${namesOf(outside)}.`, 'CR 903.5c')]
    : [];
}

export function commanderFindings(cards: readonly ListedCard<MagicPrinted>[]): DeckFinding[] {
  const listed = inParts(cards, 'commander');
  if (listed.length === 0) return [fault('The list names no commander.', 'CR 903.3')];
  if (sizeOf(listed) > 2)
    return [fault(`The list has ${sizeOf(listed)} commanders: ${namesOf(listed)}.`, 'CR 702.124g')];
  const commanders = known(listed).map(({ card }) => card);
  if (commanders.length < listed.length)
    return [doubt('With its commander unknown, the deck’s colour identity was not checked.')];
  const [one, other] = commanders;
  const unfit = commanders.filter(
    (card) => !canCommand(card) && !commanders.some((mate) => takesBackground(mate, card)),
  );
  return [
    ...unfit.map(({ name }) => fault(`${name} cannot be a commander.`, 'CR 903.3')),
    ...(one && other && !pairsWith(one, other) && !pairsWith(other, one)
      ? [fault(`${one.name} and ${other.name} cannot be commanders together.`, 'CR 702.124a')]
      : []),
    ...identityFaults(commanders, cards),
  ];
}
