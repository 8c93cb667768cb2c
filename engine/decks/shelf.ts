import type { DeckFinding, DeckLine, DeckRules, ListedCard, Standing, TournamentFormat } from '../core/decks';
import { byName, DECK_PARTS, doubt, fault, known, namesOf } from '../core/decks';
import { groupBy } from '../core/groups';
import { nameKey } from '../core/names';
import type { Shelf } from '../core/shelf';
import { MAGIC_DECK_RULES } from '../magic/decks/rules';
import { ownPart, RIFTBOUND_DECK_RULES } from '../riftbound/decks/rules';
import type { Shelves } from '../scenario/types';
import { findFormat, PART_WORDS } from './formats';
import { type Lexicon, merged } from './list';
import type { DeckTerms, Pile } from './types';

/** A game's cards, seen through an event's format. */
export interface DeckShelf extends Lexicon {
  names(): readonly string[];
  /** `hasLegality` is false where no card file gives any, which the screen says once for all lists. */
  check(cards: readonly DeckLine[], hasLegality: boolean): DeckFinding[];
  layOut(cards: readonly DeckLine[]): Pile[];
}

function shelfOf<Card extends { readonly name: string }>(
  rules: DeckRules<Card>,
  shelf: Shelf<Card>,
  format: TournamentFormat,
  { date, bans }: DeckTerms,
): Omit<DeckShelf, 'isInMainDeck'> {
  const found = new Map<string, Card | undefined>();
  function find(name: string): Card | undefined {
    if (!found.has(name)) found.set(name, shelf.find(name));
    return found.get(name);
  }
  const overruled = new Map(bans.map(({ card, isBanned }) => [nameKey(find(card)?.name ?? card), isBanned]));
  function standing(card: Card): Standing | undefined {
    const isBanned = overruled.size > 0 ? overruled.get(nameKey(card.name)) : undefined;
    return isBanned === undefined ? rules.standing(card, format, date) : isBanned ? 'banned' : 'legal';
  }
  const arranged = (cards: readonly DeckLine[]): ListedCard<Card>[] =>
    rules.arrange(
      cards.map((line) => ({ ...line, name: find(line.name)?.name ?? line.name, card: find(line.name) })),
      format,
    );

  function legalityOf(cards: readonly ListedCard<Card>[], hasLegality: boolean): DeckFinding[] {
    const by = groupBy(known(byName(cards)), ({ card }) => standing(card));
    const [outside, unstated] = [by.get('not-legal'), by.get(undefined)];
    const unknown = cards.filter(({ card }) => !card);
    return [
      ...(by.get('banned') ?? []).map(({ name }) =>
        fault(
          `${name} is banned ${overruled.has(nameKey(name)) ? 'by the head judge' : `in ${format.name}`}.`,
          rules.legalityRule,
        ),
      ),
      ...(outside ? [fault(`Not legal in ${format.name}: ${namesOf(outside)}.`, rules.legalityRule)] : []),
      ...(unstated && hasLegality
        ? [doubt(`Legality in ${format.name} was not checked for: ${namesOf(unstated)}.`)]
        : []),
      ...(unknown.length > 0 ? [doubt(`Not in the library, and so only counted: ${namesOf(unknown)}.`)] : []),
    ];
  }

  return {
    format,
    names: () => shelf.names(),
    nameOf: (written) => find(written)?.name,
    check(cards, hasLegality) {
      const listed = arranged(cards);
      return [...rules.check(listed, format, standing), ...legalityOf(listed, hasLegality)];
    },
    layOut(cards) {
      const sorted = merged(arranged(cards))
        .map((line) => {
          const card = find(line.name);
          const [pile, cost] = card ? rules.pile(card) : [PART_WORDS.main, 0];
          const isMain = line.part === 'main';
          return {
            line,
            cost,
            title: isMain ? pile : PART_WORDS[line.part],
            place: isMain ? rules.piles.indexOf(pile) : 0,
          };
        })
        .sort(
          (a, b) =>
            DECK_PARTS.indexOf(a.line.part) - DECK_PARTS.indexOf(b.line.part) ||
            a.place - b.place ||
            a.cost - b.cost ||
            a.line.name.localeCompare(b.line.name, 'en'),
        );
      return Array.from(
        groupBy(sorted, ({ title }) => title),
        ([title, same]) => ({ title, cards: same.map(({ line }) => line) }),
      );
    },
  };
}

export function deckShelf(terms: DeckTerms, shelves: Shelves): DeckShelf {
  const format = findFormat(terms.game, terms.format);
  if (!format) throw new Error(`This version of Floorjudge does not know the format “${terms.format}”.`);
  if (terms.game === 'magic')
    return { ...shelfOf(MAGIC_DECK_RULES, shelves.magic, format, terms), isInMainDeck: () => true };
  const isInMainDeck = (name: string): boolean => ![shelves.riftbound.find(name)].some((card) => card && ownPart(card));
  return { ...shelfOf(RIFTBOUND_DECK_RULES, shelves.riftbound, format, terms), isInMainDeck };
}
