import { COLORS, type Color } from './printed';

/** Mana and mana costs as values. They are parsed from, and made back into, the printed form: `{2}{W/U}`. */

export const MANA_TYPES = ['W', 'U', 'B', 'R', 'G', 'C'] as const;
export type ManaType = (typeof MANA_TYPES)[number];

export const COLOR_SYMBOLS: Readonly<Record<Color, ManaType>> = {
  white: 'W',
  blue: 'U',
  black: 'B',
  red: 'R',
  green: 'G',
};

/** 107.4. A typed symbol with more than one way to be paid is hybrid or Phyrexian. */
export type ManaSymbol =
  | { readonly is: 'generic'; readonly amount: number }
  | { readonly is: 'variable' | 'snow' }
  | { readonly is: 'typed'; readonly types: readonly ManaType[]; readonly orGeneric?: number; readonly orLife?: true };

/** Empty where there is no mana cost, which is not `{0}`. */
export type ManaCost = readonly ManaSymbol[];

export const generic = (amount: number): ManaSymbol => ({ is: 'generic', amount });

function parseSymbol(text: string): ManaSymbol {
  const parts = text.split('/');
  const types = parts.flatMap((part) => MANA_TYPES.filter((type) => type === part));
  const amount = parts.find((part) => /^\d+$/.test(part));
  if (types.length > 0)
    return {
      is: 'typed',
      types,
      ...(amount && { orGeneric: Number(amount) }),
      ...(parts.includes('P') && { orLife: true }),
    };
  if (/^[XYZ]$/.test(text)) return { is: 'variable' };
  return text === 'S' ? { is: 'snow' } : generic(Number(amount ?? 1));
}

/** Also takes a cost typed without braces, as `2WW`. */
export function parseMana(text: string): ManaCost {
  const typed = text.toUpperCase();
  return (typed.match(typed.includes('{') ? /(?<=\{)[^}]+(?=\})/g : /\d+|[A-Z]/g) ?? []).map(parseSymbol);
}

function makeSymbol(symbol: ManaSymbol): string {
  if (symbol.is === 'generic') return String(symbol.amount);
  if (symbol.is !== 'typed') return symbol.is === 'snow' ? 'S' : 'X';
  return [symbol.orGeneric, ...symbol.types, symbol.orLife && 'P'].filter(Boolean).join('/');
}

export const makeMana = (cost: ManaCost): string => cost.map((symbol) => `{${makeSymbol(symbol)}}`).join('');
export const makeTypes = (types: readonly ManaType[]): string => types.map((type) => `{${type}}`).join('');

/** The mana that some symbols stand for, unless one of them is not of a single type. */
export function typesOf(symbols: ManaCost): ManaType[] | undefined {
  const types = symbols.flatMap((one) => (one.is === 'typed' && !one.orGeneric && !one.orLife ? one.types : []));
  return types.length === symbols.length && symbols.every(({ is }) => is === 'typed') ? types : undefined;
}

export const nameOfType = (type: ManaType): string =>
  COLORS.find((color) => COLOR_SYMBOLS[color] === type) ?? 'colorless';

export const hasX = (cost: ManaCost): boolean => cost.some(({ is }) => is === 'variable');
export const withX = (cost: ManaCost, x: number): ManaCost =>
  cost.map((one) => (one.is === 'variable' ? generic(x) : one));
export const repeated = (cost: ManaCost, times: number): ManaCost => Array.from({ length: times }, () => cost).flat();

/** X is 0 anywhere but on the stack (202.3e), and a hybrid symbol counts its larger half (202.3f). */
export function manaValue(cost: ManaCost, x = 0): number {
  const worth = (one: ManaSymbol): number =>
    one.is === 'generic' ? one.amount : one.is === 'variable' ? x : (one.is === 'typed' && one.orGeneric) || 1;
  return cost.reduce((sum, symbol) => sum + worth(symbol), 0);
}

/** How many of a cost's symbols have at least one of these colours (700.5). */
export function devotionOf(cost: ManaCost, colors: readonly Color[]): number {
  return cost.filter((one) => one.is === 'typed' && colors.some((color) => one.types.includes(COLOR_SYMBOLS[color])))
    .length;
}

export function colorsOf(cost: ManaCost): Color[] {
  return COLORS.filter((color) => devotionOf(cost, [color]) > 0);
}

/** What effects do to a cost. */
export interface CostChanges {
  readonly increase: ManaCost;
  /** One with `least` leaves at least that much mana. */
  readonly reductions: readonly { readonly mana: ManaCost; readonly least?: number }[];
  readonly minimum: number;
}

export const UNCHANGED: CostChanges = { increase: [], reductions: [], minimum: 0 };

const placeOf = (symbol: ManaSymbol): number =>
  symbol.is === 'typed' && symbol.types[0] ? MANA_TYPES.indexOf(symbol.types[0]) : MANA_TYPES.length;

/** Increases, then reductions, then any minimum (601.2f). A generic reduction never reaches a coloured symbol (118.7a). */
export function totalCost(base: ManaCost, { increase, reductions, minimum }: CostChanges = UNCHANGED): ManaCost {
  const all = [...base, ...increase];
  const others = all.filter(({ is }) => is !== 'generic');
  let amount = manaValue(all.filter(({ is }) => is === 'generic'));
  // Those with a floor save most when they go first.
  for (const { mana, least = 0 } of reductions.toSorted((a, b) => (b.least ?? 0) - (a.least ?? 0))) {
    for (const less of mana) {
      const place = others.findIndex(
        (one) => less.is === 'typed' && one.is === 'typed' && one.types.some((type) => less.types.includes(type)),
      );
      if (place >= 0) others.splice(place, 1);
      else amount -= Math.max(0, Math.min(manaValue([less]), amount, amount + others.length - least));
    }
  }
  amount = Math.max(amount, minimum - manaValue(others));
  return [
    ...(amount > 0 || others.length === 0 ? [generic(amount)] : []),
    ...others.sort((a, b) => placeOf(a) - placeOf(b)),
  ];
}
