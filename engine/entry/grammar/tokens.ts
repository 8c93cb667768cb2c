import { COLORS } from '../../magic/printed';
import type { Situation } from '../situation';
import type { NamedCard } from './meaning';
import type { CardNames } from './names';
import { after, anyOf, branch, keyword, matching, maybe, optional, type Phrase, sequence } from './phrase';
import { creatureTypeOf, distinct } from './stand-in';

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

/** `a saga construct`, `an elemental token`: a Magic token as the card that is named, or one that is entered, makes it. */
export function madeToken({ draft, roster }: Situation, cards: CardNames): Phrase<NamedCard> {
  if (draft.game !== 'magic') return anyOf();
  const making = cards.card(({ text }) => text.includes('creature token'));
  const noun = sequence(
    optional(making),
    matching(/^\p{L}+$/u),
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
