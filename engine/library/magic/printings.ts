import { z } from 'zod';
import { groupBy } from '../../core/groups';
import type { Color, DeckFormat, Legality, MagicPrinted } from '../../magic/printed';
import { DECK_FORMATS, LEGALITIES } from '../../magic/printed';
import { unique } from '../rows';
import type { Skipped } from '../source';

const CARD_LAYOUTS = new Set(
  `normal split flip transform modal_dfc meld leveler class case saga adventure prepare mutate prototype
   battle planar scheme vanguard augment host`.split(/\s+/),
);
const TOKEN_LAYOUTS = new Set(['token', 'double_faced_token', 'emblem']);
const COLOR_LETTERS = { W: 'white', U: 'blue', B: 'black', R: 'red', G: 'green' } as const;

export const colorLetters: z.ZodType<Color[]> = z
  .array(z.enum(['W', 'U', 'B', 'R', 'G']))
  .transform((letters) =>
    Object.entries(COLOR_LETTERS).flatMap(([letter, color]) =>
      letters.some((each) => each === letter) ? [color] : [],
    ),
  );

type Stated = Readonly<Record<string, string | null | undefined>>;

function legalitiesOf(stated: Stated): NonNullable<MagicPrinted['legalities']> {
  const legalities: Partial<Record<DeckFormat, Legality>> = {};
  for (const format of DECK_FORMATS) {
    const word = stated[format]?.toLowerCase();
    const legality = LEGALITIES.find((one) => one === word);
    if (legality) legalities[format] = legality;
  }
  return legalities;
}

/** What a file says of a card beyond its text. */
export function standingOf(
  otherNames: readonly (string | null | undefined | false)[],
  rank?: number | null,
  stated?: Stated | null,
): Pick<MagicPrinted, 'otherNames' | 'rank' | 'legalities'> {
  const names = unique(otherNames.filter((name) => typeof name === 'string'));
  return {
    ...(names.length > 0 && { otherNames: names }),
    ...(rank && { rank }),
    ...(stated && { legalities: legalitiesOf(stated) }),
  };
}

export function isToken({ layout }: MagicPrinted): boolean {
  return TOKEN_LAYOUTS.has(layout);
}

/** Arena's rebalanced version of a paper card. */
export function isRebalanced(name: string): boolean {
  return name.startsWith('A-');
}

export function withoutDigital<Row extends { readonly name: string }>(
  rows: readonly Row[],
  isOnlyOnline: (row: Row) => boolean,
  skipped: Skipped[],
): Row[] {
  const paper = rows.filter((row) => !isRebalanced(row.name) && !isOnlyOnline(row));
  const kept = new Set(paper.map(({ name }) => name));
  for (const name of new Set(rows.map((row) => row.name))) {
    if (!kept.has(name)) skipped.push({ name, why: 'a digital-only card' });
  }
  return paper;
}

/** Of the versions that share a name: a tournament card, or else a novelty, or else a token. */
export function foremost(versions: readonly [MagicPrinted, ...MagicPrinted[]]): MagicPrinted {
  const cards = versions.filter(({ layout }) => CARD_LAYOUTS.has(layout));
  return cards.find(({ funny }) => !funny) ?? cards[0] ?? versions[0];
}

/** A reversible printing shows an ordinary card on each side. */
function sidesOf(printing: MagicPrinted): MagicPrinted[] {
  if (printing.layout !== 'reversible_card') return [printing];
  // The Adventure or Omen that shares a side with its creature is no card of its own.
  if (printing.faces.some(({ typeLine }) => /— (Adventure|Omen)/.test(typeLine))) {
    const [front, ...rest] = printing.faces;
    const spell = rest.find(({ name }) => name !== front.name);
    if (spell)
      return [{ ...printing, name: `${front.name} // ${spell.name}`, layout: 'adventure', faces: [front, spell] }];
  }
  return printing.faces.map((face) => ({ name: face.name, layout: 'normal', faces: [face] }));
}

function whyNot([first, ...others]: readonly [MagicPrinted, ...MagicPrinted[]]): string | undefined {
  if (first.layout === 'art_series') return 'an art card, which is no game piece';
  if (!isToken(first)) return `unknown layout "${first.layout}"`;
  const alike = others.every(({ faces }) => JSON.stringify(faces) === JSON.stringify(first.faces));
  return alike ? undefined : 'several different tokens have this name';
}

/** One card for each name. */
export function foldPrintings(printings: readonly MagicPrinted[], skipped: Skipped[]): MagicPrinted[] {
  const reversibleLast = (card: MagicPrinted): number => Number(card.layout === 'reversible_card');
  const sides = printings.toSorted((a, b) => reversibleLast(a) - reversibleLast(b)).flatMap(sidesOf);
  const cards: MagicPrinted[] = [];
  for (const [name, group] of groupBy(sides, (card) => card.name)) {
    const card = foremost(group);
    const why = CARD_LAYOUTS.has(card.layout) ? undefined : whyNot(group);
    if (why) skipped.push({ name, why });
    else cards.push(group.length > 1 ? { ...card, ...standingOf(group.flatMap((one) => one.otherNames ?? [])) } : card);
  }
  return cards;
}
