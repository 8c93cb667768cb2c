import { COLORS } from '../../magic/printed';
import type { Situation } from '../situation';
import type { NamedCard } from './meaning';
import type { CardNames } from './names';
import {
  after,
  anyOf,
  before,
  branch,
  costing,
  keyword,
  map,
  matching,
  maybe,
  optional,
  type Phrase,
  sequence,
  unbroken,
} from './phrase';
import { creatureType, creatureTypeOf, distinct } from './stand-in';

const TOKEN =
  /(\d+)\/(\d+) ([a-z ]+) ((?:\p{Lu}[\p{L}'-]+ )+)((?:artifact |enchantment )?)creature tokens?(?: with (?:["'“](.+?)['"”]+(?=\s|$)|([a-z ,]+)(?=\.)))?/gu;

function tokensIn(text: string): NamedCard[] {
  return Array.from(
    text.matchAll(TOKEN),
    ([, power, toughness, colors = '', subtypes = '', type, quoted, keywords]) => ({
      name: `${power}/${toughness} ${subtypes.trim()}`,
      definition: {
        type: `${type}Creature — ${subtypes.trim()}`.replace(/^./, (letter) => letter.toUpperCase()),
        power,
        toughness,
        colors: COLORS.filter((color) => colors.includes(color)),
        text: quoted ?? keywords?.replace(/,? and /, ', ') ?? '',
      },
      state: { token: true },
    }),
  );
}

/** It is known by a name of its own, and seldom by the card that makes it. */
const MARIT_LAGE: NamedCard = {
  name: 'Marit Lage',
  definition: {
    type: 'Legendary Creature — Avatar',
    power: '20',
    toughness: '20',
    colors: ['black'],
    text: 'Flying, indestructible',
  },
  state: { token: true },
};

export const namedToken = ({ draft }: Situation): Phrase<NamedCard> =>
  draft.game === 'magic'
    ? map(sequence(matching(/^marit$/i), keyword('lage'), maybe('token')), () => MARIT_LAGE)
    : anyOf();

/** `a saga construct`, `an elemental token`: a Magic token as the card that is named, or one that is entered, makes it. */
export function madeToken({ draft, roster }: Situation, cards: CardNames): Phrase<NamedCard> {
  if (draft.game !== 'magic') return anyOf();
  const making = cards.card(({ text }) => text.includes('creature token'));
  const noun = sequence(
    before(optional(making), optional(costing(0.1, anyOf<unknown>(matching(/^0\/0$/), keyword('token'))))),
    before(matching(/^\p{L}+$/u), optional(unbroken(creatureType))),
    maybe('token|tokens'),
    optional(after(keyword('from|off|made by'), making)),
  );
  return (words, at) =>
    branch(noun, ([first, [word], , last]) => {
      const [type, named] = [creatureTypeOf(word), first ?? last];
      if (!type) return [];
      const inLine = words.flatMap((_, from) =>
        making(words, from).flatMap(({ value, cost }) => (cost < 1 ? value : [])),
      );
      return (named ? [named] : [...roster.map(({ card }) => ({ name: card })), ...inLine])
        .flatMap((card) => tokensIn(cards.hintsOf(card).text))
        .flatMap((token) => (token.name.includes(type) ? { value: distinct(draft.cards, token), cost: -0.4 } : []));
    })(words, at);
}
