import {
  byName,
  type DeckFinding,
  type DeckPart,
  type DeckRules,
  doubt,
  fault,
  inParts,
  known,
  type ListedCard,
  namesOf,
  type Standing,
  sizeOf,
  type TournamentFormat,
} from '../../core/decks';
import { nameKey } from '../../core/names';
import type { RiftboundPrinted } from '../printed';

type Card = RiftboundPrinted;
type Cards = readonly ListedCard<Card>[];

const [COPIES, SIGNATURES, RUNES, BATTLEFIELDS, LIMITED_DOMAINS] = [3, 3, 12, 3, 3];
const OWN_PARTS: Readonly<Record<string, DeckPart>> = { Legend: 'legend', Battlefield: 'battlefield', Rune: 'rune' };
const PILES = { Unit: 'Units', Gear: 'Gear', Spell: 'Spells' };

export const ownPart = ({ types }: Card): DeckPart | undefined => types.flatMap((type) => OWN_PARTS[type] ?? [])[0];

/** Some card files drop supertypes. Of the Main Deck's cards, only signature cards have two domains. */
const isSignature = (card: Card): boolean =>
  card.supertypes.includes('Signature') || (card.domains.length > 1 && !ownPart(card));

/** A legend may also be tagged with its champion's people, so the tag that counts is the one in the unit's name. */
function isChampionOf(legend: Card, card: Card): boolean {
  const [champion = '', subtitle] = card.name.split(', ');
  return (
    card.types.includes('Unit') &&
    !isSignature(card) &&
    subtitle !== undefined &&
    legend.tags.some((tag) => nameKey(tag) === nameKey(champion))
  );
}

const when = (holds: boolean, finding: DeckFinding): DeckFinding[] => (holds ? [finding] : []);

function countFindings(cards: Cards, { size, sideboard }: TournamentFormat): DeckFinding[] {
  const exactly = (wanted: number, what: string, ...parts: DeckPart[]): DeckFinding[] => {
    const count = sizeOf(inParts(cards, ...parts));
    return when(count !== wanted, fault(`The list has ${count} ${what}, not ${wanted}.`, 'TR 402.1'));
  };
  const side = sizeOf(inParts(cards, 'side'));
  const repeated = byName(inParts(cards, 'battlefield')).filter(({ count }) => count > 1);
  return [
    ...exactly(size, 'Main Deck cards with its Chosen Champion', 'main', 'champion'),
    ...exactly(1, 'Champion Legends', 'legend'),
    ...exactly(RUNES, 'runes', 'rune'),
    ...exactly(BATTLEFIELDS, 'battlefields', 'battlefield'),
    ...when(repeated.length > 0, fault(`Battlefields must have different names: ${namesOf(repeated)}.`, 'TR 402.1')),
    ...when(
      side > (sideboard ?? side),
      fault(`The sideboard has ${side} cards, and may have ${sideboard}.`, 'TR 601.1.c.1'),
    ),
  ];
}

function placeFindings(cards: Cards): DeckFinding[] {
  return known(cards).flatMap(({ name, part, card }) => {
    const listedAs = part === 'extra-legend' ? 'legend' : Object.values(OWN_PARTS).find((one) => one === part);
    if (card.supertypes.includes('Token')) return fault(`${name} is a token.`, 'CR 103.3');
    if (listedAs === ownPart(card)) return [];
    return part === 'side'
      ? fault(`${name} is no Main Deck card, so it cannot be in the sideboard.`, 'TR 601.1.c.2')
      : fault(`${name} is not a ${listedAs ?? 'Main Deck card'}.`, 'CR 103');
  });
}

function copyFindings(cards: Cards): DeckFinding[] {
  return known(byName(inParts(cards, 'main', 'champion', 'side'))).flatMap(({ name, count, card }) => {
    if (/deck can have any number of/i.test(card.text) || ownPart(card)) return [];
    const [allowed, rule] = /^\[Unique\]/m.test(card.text) ? [1, 'CR 825.3.a'] : [COPIES, 'CR 103.3.b'];
    return when(count > allowed, fault(`The list has ${count} of ${name}, and may have ${allowed}.`, rule));
  });
}

function championFindings(cards: Cards, legend: Card): DeckFinding[] {
  const chosen = inParts(cards, 'champion');
  if (chosen.length > 1) return [fault(`The list has several Chosen Champions: ${namesOf(chosen)}.`, 'CR 103.3.a')];
  if (chosen.length === 1)
    return known(chosen).flatMap(({ name, card }) =>
      when(!isChampionOf(legend, card), fault(`${name} is not a champion unit of ${legend.name}.`, 'CR 103.3.a.2')),
    );
  const main = inParts(cards, 'main');
  return main.some(({ card }) => !card || isChampionOf(legend, card))
    ? [doubt('The list does not say which card is its Chosen Champion.', 'TR 401.2')]
    : [fault(`The Main Deck has no champion unit of ${legend.name}.`, 'CR 103.3.a.2')];
}

function signatureFindings(cards: Cards, legend: Card): DeckFinding[] {
  const all = known(cards).filter(({ card }) => isSignature(card));
  const foreign = all.filter(({ card }) => !card.tags.some((tag) => legend.tags.includes(tag)));
  const inDeck = sizeOf(inParts(all, 'main', 'champion'));
  return [
    ...when(foreign.length > 0, fault(`Signature cards of another champion: ${namesOf(foreign)}.`, 'CR 103.3.d.2')),
    ...(inDeck > SIGNATURES
      ? [fault(`The deck has ${inDeck} signature cards, and may have ${SIGNATURES}.`, 'CR 103.3.d.1')]
      : when(
          sizeOf(all) > SIGNATURES,
          doubt(
            `With the sideboard there are ${sizeOf(all)} signature cards. A deck may have ${SIGNATURES}.`,
            'CR 103.3.d.1',
          ),
        )),
  ];
}

function legendFindings(cards: Cards): DeckFinding[] {
  const legends = inParts(cards, 'legend');
  const legend = sizeOf(legends) === 1 ? legends[0]?.card : undefined;
  if (!legend)
    return when(
      sizeOf(legends) === 1,
      doubt('With its legend unknown, the deck’s domains, champion and signature cards were not checked.'),
    );
  const outside = known(cards).filter(
    ({ part, card }) => part !== 'extra-legend' && card.domains.some((domain) => !legend.domains.includes(domain)),
  );
  const extra = sizeOf(inParts(cards, 'extra-legend'));
  const [, isOptional, most = 0] =
    known(cards)
      .map(({ card }) => /choose (up to )?(\d+) different legends in addition/i.exec(card.text))
      .find(Boolean) ?? [];
  const allowed = Number(most);
  return [
    ...when(
      outside.length > 0,
      fault(`Outside the Domain Identity (${legend.domains.join(' and ')}): ${namesOf(outside)}.`, 'CR 103.2.b.1'),
    ),
    ...championFindings(cards, legend),
    ...signatureFindings(cards, legend),
    ...when(
      extra > allowed || (extra < allowed && !isOptional),
      (extra > allowed ? fault : doubt)(
        `The list has ${extra} additional legends, and its cards call for ${allowed}.`,
        'CR 103.1',
      ),
    ),
  ];
}

function limitedFindings(cards: Cards, { id, size }: TournamentFormat): DeckFinding[] {
  const [sizeRule, domainRule] = id === 'draft' ? ['TR 602.4.b.3', 'TR 602.4.b.4'] : ['TR 602.4.a.2', 'TR 602.4.a.3'];
  const deck = sizeOf(inParts(cards, 'main', 'champion'));
  const runes = sizeOf(inParts(cards, 'rune'));
  const domains = [
    ...new Set(known(inParts(cards, 'main', 'champion', 'legend', 'rune')).flatMap(({ card }) => card.domains)),
  ];
  return [
    ...when(deck < size, fault(`The Main Deck has ${deck} cards, and needs ${size}.`, sizeRule)),
    ...when(runes !== RUNES, fault(`The list has ${runes} runes, not ${RUNES}.`, 'CR 103.4.a')),
    ...when(
      domains.length > LIMITED_DOMAINS,
      fault(`The deck has ${domains.length} domains: ${domains.join(', ')}.`, domainRule),
    ),
  ];
}

function arrange(cards: Cards): ListedCard<Card>[] {
  const [legend] = known(cards).filter(
    ({ part, card }) => part === 'legend' || (part === 'main' && ownPart(card) === 'legend'),
  );
  const hasExtra = known(cards).some(({ card }) => /legends in addition/i.test(card.text));
  return cards.map((line) => {
    const own = line.card && ownPart(line.card);
    if (own === 'legend' && hasExtra && line.name !== legend?.name) return { ...line, part: 'extra-legend' };
    return line.part === 'main' && own ? { ...line, part: own } : line;
  });
}

/** Card files name a format in their own words. A ban of 1v1 play may or may not hold in 2v2. */
function standing({ bans }: Card, { id, sideboard }: TournamentFormat, date: string): Standing | undefined {
  if (!bans) return sideboard === null ? 'legal' : undefined;
  const formats = bans
    .filter((ban) => (ban.date ?? '') <= date)
    .map(({ format }) => /2v2|sealed|draft/i.exec(format)?.[0].toLowerCase() ?? 'standard');
  if (formats.includes(id)) return 'banned';
  return id === '2v2' && formats.includes('standard') ? undefined : 'legal';
}

export const RIFTBOUND_DECK_RULES: DeckRules<Card> = {
  legalityRule: 'TR 601.2',
  arrange,
  standing,
  check: (cards, format) =>
    format.sideboard === null
      ? limitedFindings(cards, format)
      : [...countFindings(cards, format), ...placeFindings(cards), ...copyFindings(cards), ...legendFindings(cards)],
  pile: ({ types, energy }) => [
    Object.entries(PILES).find(([type]) => types.includes(type))?.[1] ?? PILES.Spell,
    energy ?? 0,
  ],
  piles: Object.values(PILES),
};
