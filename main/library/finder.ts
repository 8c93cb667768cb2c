import { nameKey } from '../../engine/core/names';
import { cardPool } from '../../engine/entry/names/pool';
import {
  type CardFilter,
  type CardSearch,
  cardSearch,
  MATCHES,
  type SearchableCard,
} from '../../engine/library/card-search';
import { type FaceView, magicFaces, riftboundFaces } from '../../engine/library/card-view';
import { currentDocuments, type SourceSummary } from '../../engine/library/catalogue';
import { cardsNamedIn } from '../../engine/library/mentions';
import { isRuleNumber, type RuleSearch, ruleSearch } from '../../engine/library/rule-search';
import { GAMES, type GameName } from '../../engine/scenario/types';
import type { CardResult, RuleResult, Search } from './channels';
import { openDocument } from './documents';
import { readManifest } from './manifest';
import { cardsMeant, rulesMeant } from './meant';
import { reopened } from './reopened';
import { currentShelves, openPool } from './shelves';

const POLICY: readonly string[] = ['tournament', 'infractions', 'regular'];
const MOST_RESULTS = 40;
/** Of the cards whose names only resemble the query, this many go before the rules. */
const LEADING_CARDS = 4;

/** Arena's rebalanced cards, such as A-Blood Artist, are never on a table. */
const isOnPaper = (name: string): boolean => !name.startsWith('A-');

function searchable(
  name: string,
  aliases: readonly string[],
  faces: readonly FaceView[],
  rulings: string[] = [],
): SearchableCard {
  const all = (part: 'typeLine' | 'text'): string => faces.map((face) => face[part]).join(' // ');
  return { name, aliases, typeLine: all('typeLine'), text: all('text'), rulings };
}

function importedCards(folder: string, game: GameName): SearchableCard[] {
  if (game === 'riftbound') {
    const rows = openPool(folder, game).rows();
    return rows.map(({ card }) => searchable(card.name, card.aliases ?? [], riftboundFaces(card)));
  }
  const rows = openPool(folder, game).rows();
  return rows.map(({ card, rulings }) => {
    const faceNames = card.faces.length > 1 ? card.faces.map(({ name }) => name) : [];
    const notes = rulings.map(({ text }) => text);
    return searchable(card.name, faceNames, magicFaces(card), notes);
  });
}

/** A card of that very name, a rule with that very heading, the likeliest cards, the other rules, the other cards. */
function interleave(
  query: string,
  cards: readonly CardResult[],
  rules: readonly RuleResult[],
): (CardResult | RuleResult)[] {
  const isHeaded = ({ section }: RuleResult): boolean => nameKey(section.heading ?? '') === nameKey(query);
  const exact = cards.filter(({ match }) => match === 'name').length;
  const named = cards.filter(({ match }) => MATCHES.indexOf(match) <= MATCHES.indexOf('words')).length;
  const leading = Math.min(named, exact + LEADING_CARDS);
  const roomForRules = MOST_RESULTS - Math.min(cards.length, MOST_RESULTS / 2);
  return [
    ...cards.slice(0, exact),
    ...rules.filter(isHeaded),
    ...cards.slice(exact, leading),
    ...rules.filter((rule) => !isHeaded(rule)).slice(0, roomForRules),
    ...cards.slice(leading),
  ].slice(0, MOST_RESULTS);
}

/** Searches a library folder. Each index is built when it is first needed, and again after an import. */
export class Finder {
  private readonly cardIndexes = { riftbound: reopened<CardSearch>(), magic: reopened<CardSearch>() };
  private readonly ruleIndex = reopened<RuleSearch>();

  constructor(
    private readonly folder: string,
    private readonly builtIn: Readonly<Record<GameName, readonly string[]>>,
  ) {}

  /** Builds every index, by searching for a word. */
  prepare(): void {
    this.search({ query: 'judge', scope: 'all' });
  }

  search({ query, game, scope, ...filter }: Search): (CardResult | RuleResult)[] {
    const isFiltered = Boolean(filter.type?.trim() || filter.text?.trim());
    if (nameKey(query) === '' && !isFiltered) return [];
    const wantsCards = scope === 'cards' || (scope === 'all' && !isRuleNumber(query));
    const games = game ? [game] : GAMES;
    const cards = (wantsCards ? games : [])
      .flatMap((each) => this.cards(each, query, filter, MOST_RESULTS))
      .sort((a, b) => MATCHES.indexOf(a.match) - MATCHES.indexOf(b.match));
    const wanted = (document: SourceSummary): boolean =>
      (document.game === null || games.includes(document.game)) &&
      (scope === 'all' || POLICY.includes(document.format) === (scope === 'policy'));
    const wantsRules = scope !== 'cards' && !isFiltered;
    const found = interleave(query, cards, wantsRules ? this.rules(query, wanted) : []);
    const rulesFirst = (wantsRules ? games : []).flatMap((each) =>
      rulesMeant(each, query).flatMap((number) =>
        this.rules(number, (document) => document.game === each && wanted(document)).slice(0, 1),
      ),
    );
    const cardsFirst = (wantsCards && !isFiltered ? games : []).flatMap((each) => this.meant(each, query));
    const isHeaded = (one: CardResult | RuleResult): boolean =>
      one.kind === 'rule' && nameKey(one.section.heading ?? '') === nameKey(query);
    const isNamed = (one: CardResult): boolean => nameKey(one.name) === nameKey(query);
    const all = [...rulesFirst, ...cardsFirst.filter(isNamed), ...found.filter(isHeaded), ...cardsFirst, ...found];
    return [
      ...new Map(
        all.map((one) => [one.kind === 'card' ? one.game + one.name : one.document.id + one.section.id, one]),
      ).values(),
    ].slice(0, MOST_RESULTS);
  }

  private meant(game: GameName, query: string): CardResult[] {
    const names = cardsMeant(game, query, cardPool(game, currentShelves(this.folder)));
    return names.flatMap((name) => this.cards(game, name, {}, 1).filter(({ match }) => match === 'name'));
  }

  cardNames(game: GameName, query: string, limit: number): CardResult[] {
    if (nameKey(query) === '') return [];
    const found = [...this.meant(game, query), ...this.cards(game, query, {}, limit)];
    const named = found.filter(({ name, match }) => isOnPaper(name) && match !== 'text' && match !== 'ruling');
    return [...new Map(named.map((one) => [one.name, one])).values()].slice(0, limit);
  }

  /** Needs no search index, so that taking a call never waits for one to be built. */
  cardsNamed(game: GameName, text: string): string[] {
    const shelf = currentShelves(this.folder)[game];
    const builtIn = new Map(this.builtIn[game].map((name) => [nameKey(name), name]));
    return cardsNamedIn(text, (written) =>
      [shelf.find(written)?.name, builtIn.get(nameKey(written))].find((name) => name && isOnPaper(name)),
    );
  }

  private cards(game: GameName, query: string, filter: CardFilter, limit: number): CardResult[] {
    const search = this.cardIndexes[game](readManifest(this.folder).pools[game]?.id ?? '', () => {
      const imported = importedCards(this.folder, game);
      const known = new Set(imported.flatMap(({ name, aliases }) => [name, ...aliases].map(nameKey)));
      const others = this.builtIn[game].filter((name) => !known.has(nameKey(name)));
      return cardSearch([...imported, ...others.map((name) => searchable(name, [], []))]);
    });
    return search(query, filter, limit).map(({ card, match, excerpt }) => {
      const detail = match === 'ruling' ? 'Ruling' : card.typeLine || 'Built in';
      return { kind: 'card', game, name: card.name, detail, match, text: excerpt };
    });
  }

  private rules(query: string, wanted: (document: SourceSummary) => boolean): RuleResult[] {
    const documents = currentDocuments(readManifest(this.folder).sources);
    const search = this.ruleIndex(documents.map(({ id }) => id).join(), () =>
      ruleSearch(documents.map((summary) => openDocument(this.folder, summary))),
    );
    return search(query, wanted, MOST_RESULTS).map((hit) => ({ kind: 'rule', ...hit }));
  }
}
