import { didYouMean, nameKey } from '../core/names';
import { reject } from '../core/play/interruptions';
import { plainMarks } from '../core/reader/tokens';
import type { Face, TypeLine } from './language/card';
import { COLOR_SYMBOLS, colorsOf, parseMana } from './mana';
import { COLORS, type Color, type MagicPrinted, type MagicPrintedFace } from './printed';
import type { MagicTypedCard, MagicTypedFace } from './scenario';
import { CARD_TYPES, SUPERTYPES, subtypeNamed } from './types';

const byKey = <Word extends string>(words: readonly Word[]): ReadonlyMap<string, Word> =>
  new Map(words.map((word) => [nameKey(word), word]));
const SUPERTYPES_BY_KEY = byKey(SUPERTYPES);
const TYPES_BY_KEY = byKey(CARD_TYPES);
const ALL_BY_KEY = byKey([...CARD_TYPES, ...SUPERTYPES, 'Token']);

/** Any dash, or none, may stand between the types and the subtypes. */
export function parseTypeLine(line: string): TypeLine {
  const words = (plainMarks(line).match(/Time Lord|[\p{L}']+(?:-(?:Worker|Plant))?/giu) ?? []).map((word) =>
    nameKey(word) === 'tribal' ? 'Kindred' : word,
  );
  const among = <Word extends string>(known: ReadonlyMap<string, Word>): Word[] =>
    words.flatMap((word) => known.get(nameKey(word)) ?? []);
  const isType = (word: string): boolean => ALL_BY_KEY.has(nameKey(word));
  return {
    supertypes: among(SUPERTYPES_BY_KEY),
    types: among(TYPES_BY_KEY),
    subtypes: words.filter((word) => !isType(word)).map((word) => subtypeNamed(word) ?? word),
  };
}

/** `1+*` is 1 until an ability says more. */
const sizeOf = (printed: string | null): number | null =>
  printed === null ? null : Number(/^[+-]?\d+/.exec(printed)?.[0] ?? 0);

export function printedValues(face: MagicPrintedFace): Omit<Face, 'abilities'> {
  const manaCost = parseMana(face.manaCost);
  const colors = COLORS.filter((color) => (face.colors ?? colorsOf(manaCost)).includes(color));
  return {
    name: face.name,
    manaCost,
    colors,
    ...parseTypeLine(face.typeLine),
    power: sizeOf(face.power),
    toughness: sizeOf(face.toughness),
    loyalty: sizeOf(face.loyalty),
    ...(face.defense !== null && { defense: sizeOf(face.defense) ?? 0 }),
  };
}

function colorNamed(word: string, card: string): Color[] {
  if (nameKey(word) === 'colorless') return [];
  const color = COLORS.find((one) => [one, nameKey(COLOR_SYMBOLS[one])].includes(nameKey(word)));
  return color ? [color] : reject(`"${word}" is not a color.${didYouMean(word, COLORS)}`, 'cards', card, 'colors');
}

function typedFace(
  name: string,
  { type, cost = '', power, toughness, loyalty, defense, colors, text = '' }: MagicTypedFace,
): MagicPrintedFace {
  if (parseTypeLine(type).types.length === 0)
    reject(
      `The type line "${type}" names no card type.${didYouMean(type.split(' ')[0] ?? '', CARD_TYPES)}`,
      'cards',
      name,
      'type',
    );
  const shown = (value: string | number | undefined): string | null => (value === undefined ? null : String(value));
  return {
    name,
    typeLine: type,
    manaCost: cost,
    colors: colors?.flatMap((word) => colorNamed(word, name)) ?? null,
    power: shown(power),
    toughness: shown(toughness),
    loyalty: shown(loyalty),
    defense: shown(defense),
    text,
  };
}

/** A card typed into a scenario, as a card file would give it. */
export function typedCard(name: string, { back, ...front }: MagicTypedCard): MagicPrinted {
  if (!back) return { name, layout: 'normal', faces: [typedFace(name, front)] };
  const { layout = 'transform' } = back;
  return {
    name,
    layout: layout === 'modal' ? 'modal_dfc' : layout,
    faces: [typedFace(name, front), typedFace(back.name, back)],
  };
}
