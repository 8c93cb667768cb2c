import { nameKey } from '../core/names';
import type { Shelf } from '../core/shelf';
import { parseJson } from '../library/card-files';
import { magicPool } from '../library/magic/pool';
import { riftboundPool } from '../library/riftbound/pool';
import { openRiftCatalogue, scryfallCard } from '../library/testing/cards';
import type { GameName, Shelves } from '../scenario/types';
import { type DeckShelf, deckShelf } from './shelf';
import type { DeckTerms } from './types';

/** Invented cards, enough to build a deck of each game. */

const LEGAL = { standard: 'legal', modern: 'legal', vintage: 'legal', commander: 'legal', duel: 'legal' };
const card = (name: string, fields: Record<string, unknown> = {}): unknown =>
  scryfallCard(name, { legalities: LEGAL, ...fields });
const legend = (name: string, oracle_text: string, fields = {}): unknown =>
  card(name, { type_line: 'Legendary Creature — Bird', oracle_text, ...fields });
const land = (name: string): unknown =>
  card(name, { type_line: `Basic Land — ${name}`, mana_cost: '', colors: [], oracle_text: '' });
const half = (name: string): unknown => ({
  name,
  type_line: 'Instant',
  mana_cost: '{1}{U}',
  oracle_text: 'Draw a card.',
});

export const MAGIC_CARDS: readonly unknown[] = [
  land('Island'),
  land('Forest'),
  card('Harbour Gull'),
  card('Tide Heron', { mana_cost: '{2}{U}{U}' }),
  card('Skerry, the Far Rock', { type_line: 'Land', mana_cost: '', colors: [], oracle_text: '{T}: Add {G}.' }),
  card('Ebb // Flood', { layout: 'split', card_faces: [half('Ebb'), half('Flood')] }),
  card('Gull Flock', { oracle_text: 'A deck can have up to seven cards named Gull Flock.' }),
  card('Rogue Wave', {
    type_line: 'Sorcery',
    legalities: { ...LEGAL, modern: 'banned', standard: 'not_legal', vintage: 'restricted' },
  }),
  card('Old Chart', { type_line: 'Artifact', legalities: undefined }),
  legend('Captain Sample', 'Partner'),
  legend('Bosun Sample', 'Partner', { mana_cost: '{G}', colors: ['G'] }),
  legend('Admiral Sample', 'Choose a Background', { legalities: { ...LEGAL, duel: 'restricted' } }),
  card('Raised at Sea', { type_line: 'Legendary Enchantment — Background' }),
  legend('Ship’s Cat', 'Companion — Each permanent card that you begin with has mana value 2 or less.'),
];

const kind = (type: string, domains: string[], fields = {}): Record<string, unknown> => ({
  types: [type],
  domains,
  might: null,
  energy: null,
  bans: [],
  ...fields,
});
const unit = (domains: string[], fields = {}): Record<string, unknown> =>
  kind('unit', domains, { might: 2, energy: 2, ...fields });

export const RIFTBOUND_CARDS: unknown = openRiftCatalogue(
  ['Keeper of Naps', '', kind('legend', ['calm', 'mind'], { tags: ['Yordle', 'Dozy'] }), { shortCode: 'SMP-001' }],
  [
    'Dozy, Wide Awake',
    '',
    unit(['calm'], { tags: ['Yordle', 'Dozy'], superTypes: ['champion'] }),
    { shortCode: 'SMP-002' },
  ],
  ['Perky, Early Riser', '', unit(['calm'], { tags: ['Yordle', 'Perky'], superTypes: ['champion'] })],
  ['Dozy’s Pillow', '', unit(['calm', 'mind'], { tags: ['Dozy'] })],
  [
    'Napping Poro',
    'Your deck can have any number of cards named Napping Poro.',
    unit(['calm']),
    { shortCode: 'SMP-003' },
  ],
  ['Angry Poro', '', unit(['fury'])],
  ['Loud Snorer', '', unit(['mind'], { bans: [{ formatName: 'Standard', bannedAt: '2026-09-18' }] })],
  ['Calm Rune', '', kind('rune', ['calm']), { shortCode: 'SMP-004' }],
  ...['Hammock', 'Haystack', 'Armchair'].map((name) => [name, '', kind('battlefield', [])] as const),
);

export const RIFTBOUND_LIST =
  'Legend:\n1 Dozy, Keeper of Naps\n\nChampion:\n1 Dozy, Wide Awake\n\nMainDeck:\n39 Napping Poro\n\nBattlefields:\n1 Hammock\n1 Haystack\n1 Armchair\n\nRunes:\n12 Calm Rune\n';

function shelfOf<Card extends { readonly name: string }>(
  cards: readonly Card[],
  others: (card: Card) => readonly string[],
): Shelf<Card> {
  const byKey = new Map(
    cards.flatMap((card) => [card.name, ...others(card)].map((name) => [nameKey(name), card] as const)),
  );
  return { find: (name) => byKey.get(nameKey(name)), names: () => cards.map(({ name }) => name) };
}

function sampleShelves(): Shelves {
  const sources = [MAGIC_CARDS, RIFTBOUND_CARDS].map((file) => parseJson(file).source);
  const magic = magicPool(sources.filter((source) => source.holds === 'magic')).map(({ card }) => card);
  const riftbound = riftboundPool(sources.filter((source) => source.holds === 'riftbound')).map(({ card }) => card);
  return {
    magic: shelfOf(magic, ({ faces }) => faces.map(({ name }) => name)),
    riftbound: shelfOf(riftbound, ({ aliases = [], codes = [] }) => [...aliases, ...codes]),
  };
}

export const sampleShelf = (game: GameName, format: string, terms: Partial<DeckTerms> = {}): DeckShelf =>
  deckShelf({ game, format, date: '2026-11-07', bans: [], ...terms }, sampleShelves());
