import { COLORS, type Color } from './printed';

/** Mana is written as it is printed: `{2}{W/U}`. */

export const COLOR_SYMBOLS: Readonly<Record<Color, string>> = {
  white: 'W',
  blue: 'U',
  black: 'B',
  red: 'R',
  green: 'G',
};

/** Also takes a cost typed without braces, as `2WW`. */
export function symbolsOf(cost: string): string[] {
  const typed = cost.toUpperCase();
  return typed.includes('{')
    ? Array.from(typed.matchAll(/\{([^}]+)\}/g), ([, symbol = '']) => symbol)
    : (typed.match(/\d+|[A-Z]/g) ?? []);
}

export function makeCost(symbols: readonly string[]): string {
  return symbols.map((symbol) => `{${symbol}}`).join('');
}

const isGeneric = (symbol: string): boolean => /^\d+$/.test(symbol);
const isVariable = (symbol: string): boolean => /^[XYZ]$/.test(symbol);

/** X is 0 anywhere but on the stack (202.3e), and a hybrid symbol counts its larger half (202.3f). */
export function manaValue(cost: string, x = 0): number {
  return symbolsOf(cost).reduce(
    (sum, symbol) => sum + (isVariable(symbol) ? x : Number(/^\d+/.exec(symbol)?.[0] ?? 1)),
    0,
  );
}

/** How many of a cost's symbols have at least one of these colours (700.5). */
export function devotionOf(cost: string, colors: readonly Color[]): number {
  const letters = colors.map((color) => COLOR_SYMBOLS[color]);
  return symbolsOf(cost).filter((symbol) => symbol.split('/').some((half) => letters.includes(half))).length;
}

export function colorsOf(cost: string): Color[] {
  return COLORS.filter((color) => devotionOf(cost, [color]) > 0);
}

/** Increases, then reductions; a generic reduction never reaches a coloured symbol (601.2f, 118.7a). */
export function totalCost(parts: readonly string[], reductions: readonly string[], x: number): string {
  const symbols = parts.flatMap(symbolsOf).map((symbol) => (isVariable(symbol) ? String(x) : symbol));
  const colored = symbols.filter((symbol) => !isGeneric(symbol));
  let generic = symbols.filter(isGeneric).reduce((sum, symbol) => sum + Number(symbol), 0);
  for (const symbol of reductions.flatMap(symbolsOf)) {
    if (isGeneric(symbol)) generic -= Number(symbol);
    else if (colored.includes(symbol)) colored.splice(colored.indexOf(symbol), 1);
    else generic -= 1;
  }
  return makeCost(generic > 0 || colored.length === 0 ? [String(Math.max(0, generic)), ...colored] : colored);
}
