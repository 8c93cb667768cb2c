import { nameKey } from '../../engine/core/names';
import {
  type CardFilter,
  type CardSearch,
  cardSearch,
  MATCHES,
  type SearchableCard,
} from '../../engine/library/card-search';
import { type FaceView, magicFaces, riftboundFaces } from '../../engine/library/card-view';
import { currentDocuments, type SourceSummary } from '../../engine/library/catalogue';
import { isRuleNumber, type RuleSearch, ruleSearch } from '../../engine/library/rule-search';
import { GAMES, type GameName } from '../../engine/scenario/types';
import type { CardResult, RuleResult, Search } from './channels';
import { openDocument } from './documents';
import { readManifest } from './manifest';
import { reopened } from './reopened';
import { openPool } from './shelves';

const POLICY: readonly string[] = ['tournament', 'infractions', 'regular'];
const MOST_RESULTS = 40;
/** Of the cards that only resemble the query, this many go before the rules. */
const LEADING_CARDS = 4;

function searchable(name: string, aliases: readonly string[], faces: readonly FaceView[]): SearchableCard {
  const all = (part: 'typeLine' | 'text'): string => faces.map((face) => face[part]).join(' // ');
  return { name, aliases, typeLine: all('typeLine'), text: all('text') };
}

function importedCards(folder: string, game: GameName): SearchableCard[] {
  return game === 'riftbound'
    ? openPool(folder, game)
        .rows()
        .map(({ card }) => searchable(card.name, card.aliases ?? [], riftboundFaces(card)))
    : openPool(folder, game)
        .rows()
        .map(({ card }) => {
          const faceNames = card.faces.length > 1 ? card.faces.map(({ name }) => name) : [];
          return searchable(card.name, faceNames, magicFaces(card));
        });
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
    const hits = (wantsCards ? GAMES : [])
      .filter((each) => (game ?? each) === each)
      .flatMap((each) => this.cards(each, query, filter, MOST_RESULTS))
      .sort((a, b) => MATCHES.indexOf(a.match) - MATCHES.indexOf(b.match));
    const cards = hits.map(({ result }) => result);
    const wanted = (document: SourceSummary): boolean =>
      (!game || (document.game ?? game) === game) &&
      (scope === 'all' || POLICY.includes(document.format) === (scope === 'policy'));
    const rules = (scope === 'cards' || isFiltered ? [] : this.rules()(query, wanted, MOST_RESULTS)).map(
      (hit): RuleResult => ({ kind: 'rule', ...hit }),
    );
    // A rule with exactly this heading, such as a keyword's, outranks every card but one of that name.
    const isHeaded = ({ section }: RuleResult): boolean => nameKey(section.heading ?? '') === nameKey(query);
    const exact = hits.filter(({ match }) => match === 'name').length;
    const leading = Math.min(
      exact + LEADING_CARDS,
      hits.filter(({ match }) => match !== 'text' && match !== 'guess').length,
    );
    return [
      ...cards.slice(0, exact),
      ...rules.filter(isHeaded),
      ...cards.slice(exact, leading),
      ...rules.filter((rule) => !isHeaded(rule)).slice(0, MOST_RESULTS - Math.min(cards.length, MOST_RESULTS / 2)),
      ...cards.slice(leading),
    ].slice(0, MOST_RESULTS);
  }

  cardNames(game: GameName, query: string, limit: number): CardResult[] {
    if (nameKey(query) === '') return [];
    return this.cards(game, query, {}, limit).flatMap(({ match, result }) => (match === 'text' ? [] : result));
  }

  private cards(
    game: GameName,
    query: string,
    filter: CardFilter,
    limit: number,
  ): { match: (typeof MATCHES)[number]; result: CardResult }[] {
    const search = this.cardIndexes[game](readManifest(this.folder).pools[game]?.id ?? '', () => {
      const imported = importedCards(this.folder, game);
      const known = new Set(imported.flatMap(({ name, aliases }) => [name, ...aliases].map(nameKey)));
      const others = this.builtIn[game].filter((name) => !known.has(nameKey(name)));
      return cardSearch([...imported, ...others.map((name) => searchable(name, [], []))]);
    });
    return search(query, filter, limit).map(({ match, card: { name, typeLine, text } }) => ({
      match,
      result: { kind: 'card', game, name, detail: typeLine || 'Built in', text },
    }));
  }

  private rules(): RuleSearch {
    const documents = currentDocuments(readManifest(this.folder).sources);
    return this.ruleIndex(documents.map(({ id }) => id).join(), () =>
      ruleSearch(documents.map((summary) => openDocument(this.folder, summary))),
    );
  }
}
