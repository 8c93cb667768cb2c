import { capitalised } from '../core/describer/english';
import type { MagicPrinted } from '../magic/printed';
import type { RiftboundPrinted } from '../riftbound/printed';

/** A face of a card of either game, as words to show. */
export interface FaceView {
  readonly name: string;
  readonly cost: string;
  readonly typeLine: string;
  readonly text: string;
  readonly stats: string;
}

/** Card databases' symbols, in the notation of the rules. A rune keeps its domain, which `[C]` would lose. */
export function inRulesNotation(text: string): string {
  return text
    .replaceAll(':rb_might:', '[M]')
    .replaceAll(':rb_exhaust:', '[E]')
    .replaceAll(':rb_rune_rainbow:', '[A]')
    .replace(/:rb_(?:energy|rune)_([a-z\d]+):/g, (_, symbol: string) => `[${capitalised(symbol)}]`);
}

const joined = (parts: readonly (string | false | null | 0)[], separator: string): string =>
  parts.filter(Boolean).join(separator);

export function riftboundWording({ text, effectText }: Pick<RiftboundPrinted, 'text' | 'effectText'>): string {
  return inRulesNotation(joined([text, effectText && `Effect: ${effectText}`], '\n'));
}

export function riftboundFaces(card: RiftboundPrinted): FaceView[] {
  const { name, energy, power, domains, supertypes, types, tags, might, mightBonus } = card;
  return [
    {
      name,
      cost: joined([energy !== null && `${energy} Energy`, power && `${power} Power`, domains.join(' and ')], ' · '),
      typeLine: joined([[...supertypes, ...types].join(' '), tags.join(', ')], ' — '),
      text: riftboundWording(card),
      stats: joined([might !== null && `${might} Might`, mightBonus !== null && `Might bonus +${mightBonus}`], ' · '),
    },
  ];
}

export function magicFaces({ faces }: MagicPrinted): FaceView[] {
  return faces.map(({ name, manaCost, typeLine, text, power, toughness, loyalty, defense }) => ({
    name,
    cost: manaCost,
    typeLine,
    text,
    stats: joined(
      [power && `${power}/${toughness}`, loyalty && `Loyalty ${loyalty}`, defense && `Defense ${defense}`],
      ' · ',
    ),
  }));
}
