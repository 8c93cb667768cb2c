import { asSentence } from '../../core/describer/english';
import { nameKey } from '../../core/names';
import { withoutReminders } from '../../core/reader/tokens';
import { SAY } from '../../magic/describer/describer';
import { PREDEFINED_TOKENS } from '../../magic/keywords/tokens';
import { DECK_FORMATS, type MagicPrinted } from '../../magic/printed';
import { builtInNames, cardFacts, cardNames, readCard } from '../../scenario/cards';
import type { GameName, Shelves } from '../../scenario/types';
import type { TypedCard } from '../draft';
import { type CardHints, NO_HINTS } from './hints';
import { NameIndex, type NameMatch } from './name-index';
import { NICKNAMES } from './nicknames';
import { MUCH_PLAYED, RIFTBOUND_STAPLES } from './staples';

/** The cards of one game, as far as entry needs to know them. */
export interface CardPool {
  /** The likeliest first. Cards that are outside `format` come later. */
  find(text: string, format?: string): NameMatch<string>[];
  findMisspelt(text: string): NameMatch<string>[];
  hintsOf(name: string): CardHints;
  /** A card's activated abilities, in words. */
  abilitiesOf(name: string): readonly string[];
  /** The tokens that the rules define, and that no card file need hold. */
  readonly tokens: Readonly<Record<string, TypedCard>>;
}

const OBSCURITY = {
  builtIn: 0.4,
  unknown: 0.8,
  ranked: -0.45,
  outsideFormat: 0.6,
  funny: 0.6,
  laterFace: 0.4,
  half: 0.7,
  riftboundStaple: -0.14,
};
/** A card file ranks every card. Only the first few thousand are much played. */
const WELL_RANKED = 2000;

const pools = new WeakMap<Shelves, Partial<Record<GameName, CardPool>>>();

/** A game's built-in and imported cards. Indexing them is slow, so it is done once for each set of shelves. */
export function cardPool(game: GameName, shelves: Shelves): CardPool {
  const known = pools.get(shelves) ?? {};
  pools.set(shelves, known);
  known[game] ??= game === 'magic' ? magicPool(shelves) : riftboundPool(shelves);
  return known[game];
}

function distinct(matches: readonly NameMatch<string>[]): NameMatch<string>[] {
  const ranked = matches.toSorted((a, b) => a.cost - b.cost);
  return ranked.filter(({ value }, index) => ranked.findIndex((other) => other.value === value) === index);
}

function common(
  game: GameName,
  shelves: Shelves,
  printed: (name: string) => CardHints | undefined,
): Pick<CardPool, 'hintsOf' | 'abilitiesOf'> {
  const hints = new Map<string, CardHints>();
  const builtIn = (name: string): CardHints => {
    const facts = cardFacts(game, name, shelves);
    const text =
      readCard(game, name, shelves)
        ?.sentences.map((sentence) => sentence.text)
        .join('\n') ?? '';
    return facts ? { typeLine: facts.typeLine, text } : NO_HINTS;
  };
  return {
    hintsOf(name) {
      const found = hints.get(name) ?? printed(name) ?? builtIn(name);
      hints.set(name, found);
      return found;
    },
    abilitiesOf: (name) => cardFacts(game, name, shelves)?.abilities ?? [],
  };
}

function riftboundPool(shelves: Shelves): CardPool {
  const { riftbound: shelf } = shelves;
  const names = new NameIndex(
    cardNames('riftbound', shelves).flatMap((name) =>
      [name, ...(shelf.find(name)?.aliases ?? [])].flatMap((alias) =>
        // Judges say `yi starter`, with the champion alone.
        [[alias.endsWith(', Starter') ? `${shelf.find(name)?.tags.join(' ')} Starter` : alias, name] as const],
      ),
    ),
    (name) => (RIFTBOUND_STAPLES.has(name) ? OBSCURITY.riftboundStaple : 0),
  );
  return {
    find: (text) => distinct([...byOtherName(shelf.find(text)?.name), ...names.find(text)]),
    findMisspelt: (text) => distinct(names.findMisspelt(text)),
    tokens: {},
    ...common('riftbound', shelves, (name) => {
      const card = shelf.find(name);
      if (!card) return undefined;
      const { supertypes, types, tags, domains, energy, might, text, effectText } = card;
      return {
        typeLine: [...supertypes, ...types, '—', ...tags].join(' '),
        text: withoutReminders(`${text}\n${effectText}`),
        domains,
        manaValue: energy ?? undefined,
        might: might ?? undefined,
      };
    }),
  };
}

/** A shelf also knows a card by its collector number, and by its name in other languages. */
const byOtherName = (name: string | undefined): NameMatch<string>[] => (name ? [{ value: name, cost: 0 }] : []);

function magicPool(shelves: Shelves): CardPool {
  const { magic: shelf } = shelves;
  const faces = [...new Set(cardNames('magic', shelves).flatMap((name) => name.split(' // ')))];
  const known = new Set(faces);
  const builtIns = new Set(builtInNames('magic'));
  const nicknames = new Map(Object.entries(NICKNAMES).map(([nickname, card]) => [nameKey(nickname), card]));
  const names = new NameIndex(
    Array.from(new Set([...faces, ...Object.keys(TOKENS)]), (name) => [name, name]),
    (name) => (MUCH_PLAYED.has(name) ? 0 : builtIns.has(name) ? OBSCURITY.builtIn : OBSCURITY.unknown),
  );
  const standing = ({ value, cost }: NameMatch<string>, format: string | undefined): number => {
    const card = shelf.find(value);
    const deckFormat = DECK_FORMATS.find((one) => one === format);
    if (!card || value in TOKENS) return 0;
    // Half of a split card is seldom what its name alone means.
    if (cost === 0) return card.layout === 'split' ? OBSCURITY.half : 0;
    return (
      (card.funny ? OBSCURITY.funny : 0) +
      (card.faces[0].name === value ? 0 : OBSCURITY.laterFace) +
      (!MUCH_PLAYED.has(value) && (card.rank ?? Infinity) <= WELL_RANKED ? OBSCURITY.ranked : 0) +
      (deckFormat && card.legalities && !card.legalities[deckFormat] ? OBSCURITY.outsideFormat : 0)
    );
  };
  return {
    find(text, format) {
      const key = nameKey(text);
      const nicknamed = [key, key.replace(/e?s$/, ''), key.replace(/s$/, '')]
        .map((one) => nicknames.get(one))
        .find((card) => card && known.has(card));
      const found = names.find(text).map((match) => ({ ...match, cost: match.cost + standing(match, format) }));
      const hasStaple = found.some(({ value, cost }) => cost > 0 && cost < 0.8 && MUCH_PLAYED.has(value));
      // An old card may be called what a much played one is known by: `terror`.
      const ranked = found.map((one) =>
        hasStaple && one.cost === 0 && !MUCH_PLAYED.has(one.value) && !builtIns.has(one.value) && !(one.value in TOKENS)
          ? { ...one, cost: 0.8 }
          : one,
      );
      const isNamed = found.some(({ value }) => nameKey(value) === key);
      // A nickname outranks even a card of that very name: `push` is Fatal Push, and not half of Push // Pull.
      if (nicknamed)
        return distinct([{ value: nicknamed, cost: 0.05 }, ...found.map((one) => ({ ...one, cost: one.cost + 0.4 }))]);
      return distinct([...byOtherName(isNamed ? undefined : wholeOrFront(shelf.find(text), key)), ...ranked]);
    },
    findMisspelt: (text) => names.findMisspelt(text),
    tokens: TOKENS,
    ...common('magic', shelves, (name) => {
      const card = shelf.find(name);
      if (TOKENS[name]) return { typeLine: `Token ${TOKENS[name].type}`, text: TOKENS[name].text ?? '' };
      if (!card) return undefined;
      const face = card.faces.find((one) => one.name === name) ?? card.faces[0];
      const isBack = face !== card.faces[0] && ['transform', 'modal_dfc'].includes(card.layout);
      const faceOf = card.faces.length > 1 ? { card: card.name, isBack } : undefined;
      const symbols = face.manaCost.match(/(?<=\{)[^X}]+/g) ?? [];
      const manaValue = symbols.reduce(
        (sum, symbol) => sum + (Number.parseInt(symbol, 10) || Number(symbol !== '0')),
        0,
      );
      return {
        typeLine: face.typeLine,
        text: withoutReminders(face.text),
        manaCost: face.manaCost,
        manaValue,
        size: `${face.power}/${face.toughness}`,
        faceOf,
      };
    }),
  };
}

const wholeOrFront = (card: MagicPrinted | undefined, key: string): string | undefined =>
  card && (nameKey(card.name) === key && card.layout === 'split' ? card.name : card.faces[0].name);

/** Those whose abilities the reader takes back from the describer's words. */
const TOKENS: Readonly<Record<string, TypedCard>> = Object.fromEntries(
  (['Treasure', 'Food', 'Gold', 'Clue', 'Blood', 'Mutagen'] as const).map((name) => {
    const text = PREDEFINED_TOKENS[name].abilities.map((ability) => asSentence(SAY.ability(ability))).join('\n');
    return [name, { type: `Artifact — ${name}`, text }];
  }),
);
