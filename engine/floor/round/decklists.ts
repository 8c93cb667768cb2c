import type { DeckLine } from '../../core/decks';
import { groupBy } from '../../core/groups';
import { findFormat } from '../../decks/formats';
import type { DeckTerms, ReadList } from '../../decks/types';
import { type Book, fromThread } from '../book';
import { ofType, type Person, type Player } from '../entry';
import { type EventState, keptId } from '../event';
import { fold, looseKey, personKey } from '../names';
import type { Parsed } from '../parsed';
import { listNewcomers } from '../saving';
import type { Act } from '../write';

const readFormat = fromThread(({ entries }) => {
  const bans = new Map(entries.filter(ofType('ban-set')).map(({ body }) => [body.card, body.isBanned]));
  return {
    set: entries.findLast(ofType('format-set'))?.body,
    bans: [...bans].flatMap(([card, isBanned]) => (isBanned === null ? [] : { card, isBanned })),
  };
});

/** Undefined until the event has a format of its own game. */
export function deckTerms(book: Book): DeckTerms | undefined {
  const { set, bans } = readFormat(book, 'format');
  const game = book.event.settings?.game;
  return game && set && findFormat(game, set.format) ? { game, format: set.format, date: set.date, bans } : undefined;
}

const readListings = fromThread(({ entries }) =>
  entries.filter(ofType('decklists-listed')).flatMap(({ body }) => body.lists),
);

type Decklists = ReadonlyMap<string, readonly DeckLine[]>;
let last: { readonly listings: unknown; readonly event: EventState; readonly lists: Decklists } | undefined;

/** Each player's list, by their id. It is the same object until a list or the roster changes. */
export function decklistsIn(book: Book): Decklists {
  const { event } = book;
  const listings = readListings(book, 'decklists');
  if (last?.listings !== listings || last.event !== event) {
    const latest = new Map(listings.map(({ player, cards }) => [keptId(event, player), cards]));
    last = {
      listings,
      event,
      lists: new Map([...latest].filter(([id, cards]) => cards.length > 0 && event.players.has(id))),
    };
  }
  return last.lists;
}

export const decklistOf = (book: Book, player: string): readonly DeckLine[] | undefined =>
  decklistsIn(book).get(keptId(book.event, player));

const wordsOf = (text: string): string[] =>
  fold(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whose each list is: by id, by name, or by a whole name among the words of a file's. Undefined unless one player fits. */
export function matchOwners(
  { players }: EventState,
  lists: readonly Pick<ReadList, 'owners'>[],
): (Player | undefined)[] {
  const roster = [...players.values()];
  const byId = groupBy(roster, ({ vendorId }) => vendorId?.toLowerCase());
  const [byName, byLooseName] = [
    groupBy(roster, ({ name }) => personKey(name)),
    groupBy(roster, ({ name }) => looseKey(name)),
  ];
  const named = roster
    .map((player) => ({ player, words: wordsOf(player.name) }))
    .filter(({ words }) => words.length > 1);
  const byLongestWord = groupBy(named, ({ words }) => words.reduce((a, b) => (b.length > a.length ? b : a)));
  const among = (words: readonly string[]): Player[] =>
    [...new Set(words)]
      .flatMap((word) => byLongestWord.get(word) ?? [])
      .flatMap((one) => (one.words.every((word) => words.includes(word)) ? one.player : []));
  const candidates = (owner: string): readonly Player[] =>
    byId.get(owner.toLowerCase()) ??
    byName.get(personKey(owner)) ??
    byLooseName.get(looseKey(owner)) ??
    among(wordsOf(owner));
  const found = lists.map(({ owners }) => owners.map(candidates).find(({ length }) => length === 1)?.[0]);
  const claims = groupBy(found, (player) => player);
  return found.map((player) => (claims.get(player)?.length === 1 ? player : undefined));
}

/** So that no one entry is large. */
const LISTS_AN_ENTRY = 100;

/** A list that is already on record adds nothing. */
export function listingActs(
  book: Book,
  owned: readonly { readonly player: Person; readonly cards: readonly DeckLine[] }[],
): Parsed<Act[]> {
  const [twice] = [...groupBy(owned, ({ player }) => player.id).values()].find(({ length }) => length > 1) ?? [];
  if (twice) return { problem: `${twice.player.name} has two lists. Leave one without a player.` };
  const newcomers = listNewcomers(
    book,
    owned.map(({ player }) => player),
  );
  if (newcomers.problem !== undefined) return newcomers;
  const spelt = (cards: readonly DeckLine[] = []): string =>
    cards.map(({ part, count, name }) => `${part} ${count} ${name}`).join('\n');
  const changed = owned.flatMap(({ player, cards }) =>
    spelt(cards) === spelt(decklistOf(book, player.id)) ? [] : { player: player.id, cards: [...cards] },
  );
  const batches = groupBy(changed.entries(), ([at]) => Math.floor(at / LISTS_AN_ENTRY)).values();
  return {
    value: [
      ...newcomers.value,
      ...Array.from(
        batches,
        (batch): Act => ({ body: { type: 'decklists-listed', lists: batch.map(([, list]) => list) } }),
      ),
    ],
  };
}
