import { COLORS } from '../../magic/printed';
import type { Situation } from '../situation';
import type { NamedCard } from './meaning';
import type { CardNames } from './names';
import { anyOf, branch, matching, maybe, nothing, type Phrase, sequence } from './phrase';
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
  const maker = anyOf<NamedCard | undefined>(
    nothing(undefined),
    cards.card(({ text }) => text.includes('creature token')),
  );
  return branch(sequence(maker, matching(/^\p{L}+$/u), maybe('token|tokens')), ([named, [word]]) => {
    const type = creatureTypeOf(word);
    const makers = named ? [named] : roster.map(({ card }) => ({ name: card }));
    return type
      ? makers
          .flatMap((card) => tokensIn(cards.hintsOf(card).text))
          .flatMap((token) => (token.name.includes(type) ? { value: distinct(draft.cards, token), cost: -0.4 } : []))
      : [];
  });
}
