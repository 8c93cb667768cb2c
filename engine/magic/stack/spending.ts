import { groupBy } from '../../core/groups';
import { canonical } from '../../core/language/tree';
import type { CostChanges, ManaCost, ManaSymbol, ManaType } from '../mana';
import { COLOR_SYMBOLS, generic, makeMana, manaValue, totalCost } from '../mana';
import { isUndecided, separated, sizeOf } from '../play/pool';
import type { ManaInPool } from '../play/state';

/** Every way in which a pool can pay a cost (601.2h). It knows nothing of the game. */

export interface Spending {
  readonly total: ManaCost;
  /** How many Phyrexian symbols are paid with life. */
  readonly symbolsByLife: number;
  readonly spent: readonly ManaInPool[];
  readonly left: readonly ManaInPool[];
}

export interface Means {
  readonly pool: readonly ManaInPool[];
  /** Each must be used, for generic mana or for one of its types. */
  readonly standIns: readonly (readonly ManaType[])[];
  /** The types that any mana can be spent as. */
  readonly alsoAs: readonly ManaType[];
  /** Snow mana can be spent as any color. */
  readonly isSnowLoosened?: boolean;
  /** Something will ask which types were spent, so each mana has to be of a known one. */
  readonly areTypesTelling: boolean;
}

/** How each hybrid or Phyrexian symbol will be paid is announced before the total is worked out (601.2b). */
function announcements(cost: ManaCost): { readonly cost: ManaCost; readonly symbolsByLife: number }[] {
  return cost.reduce<ReturnType<typeof announcements>>(
    (earlier, symbol) => {
      const ways =
        symbol.is !== 'typed'
          ? [[symbol]]
          : [
              [{ is: 'typed', types: symbol.types } as const],
              ...(symbol.orGeneric ? [[generic(symbol.orGeneric)]] : []),
              ...(symbol.orLife ? [[]] : []),
            ];
      const all = earlier.flatMap((one) =>
        ways.map((way) => ({
          cost: [...one.cost, ...way],
          symbolsByLife: one.symbolsByLife + Number(way.length === 0),
        })),
      );
      return distinct(all, (one) => makeMana(totalCost(one.cost)));
    },
    [{ cost: [], symbolsByLife: 0 }],
  );
}

const distinct = <T>(items: readonly T[], keyOf: (item: T) => string): T[] =>
  [...groupBy(items, keyOf).values()].map(([first]) => first);

const markOf = ({ options, isSnow, terms }: ManaInPool): string =>
  canonical([options, isSnow, terms && { ...terms, origin: terms.origin.source }]);
const keyOf = (pool: readonly ManaInPool[]): string => pool.map(markOf).sort().join();

/** The pools that this can be, once each choice that cannot wait is made. Mana that stays whole cannot be spent. */
function decisions({ pool, areTypesTelling }: Means): ManaInPool[][] {
  return pool.reduce<ManaInPool[][]>(
    (earlier, mana) => {
      const mustDecide = isUndecided(mana) && (areTypesTelling || sizeOf(mana) > 1);
      const ways = [
        [mana],
        ...(mustDecide ? mana.options.map((option) => separated({ ...mana, options: [option] })) : []),
      ];
      return distinct(
        earlier.flatMap((one) => ways.map((way) => [...one, ...way])),
        keyOf,
      );
    },
    [[]],
  );
}

/** Each way to take so many from groups of like things. */
function takings<T>([group, ...rest]: readonly (readonly T[])[], count: number): T[][] {
  if (!group) return count === 0 ? [[]] : [];
  const least = Math.max(0, count - rest.flat().length);
  return Array.from({ length: Math.min(count, group.length) - least + 1 }, (_, more) => least + more).flatMap((size) =>
    takings(rest, count - size).map((others) => [...group.slice(0, size), ...others]),
  );
}

interface Payer {
  readonly types: readonly ManaType[];
  readonly isSnow?: boolean;
}

/** Whether each symbol can have a payer of its own. Whatever is over pays the generic part. */
function covers(symbols: ManaCost, payers: readonly Payer[]): boolean {
  const taken = new Map<Payer, ManaSymbol>();
  const place = (symbol: ManaSymbol, tried: Set<Payer>): boolean =>
    payers.some((payer) => {
      const fits = symbol.is === 'typed' ? symbol.types.some((type) => payer.types.includes(type)) : payer.isSnow;
      if (!fits || tried.has(payer)) return false;
      const rival = taken.get(payer);
      return (!rival || place(rival, tried.add(payer))) && Boolean(taken.set(payer, symbol));
    });
  return symbols.every((symbol) => symbol.is === 'generic' || place(symbol, new Set()));
}

/** Life pays only for the Phyrexian symbols that mana cannot cover. Ways that leave the same are given once. */
export function spendings(base: ManaCost, changes: CostChanges, means: Means): Spending[] {
  const { standIns, alsoAs, areTypesTelling } = means;
  const payerOf = ({ options, isSnow }: ManaInPool): Payer => ({
    types: [...options.flat(), ...alsoAs, ...(isSnow && means.isSnowLoosened ? Object.values(COLOR_SYMBOLS) : [])],
    isSnow,
  });
  const isReady = (mana: ManaInPool): boolean => sizeOf(mana) === 1 && !(areTypesTelling && isUndecided(mana));
  const pools = decisions(means);
  const found = announcements(base).flatMap(({ cost, symbolsByLife }) => {
    const total = totalCost(cost, changes);
    return pools.flatMap((pool) =>
      takings([...groupBy(pool.filter(isReady), markOf).values()], manaValue(total) - standIns.length)
        .filter((spent) => covers(total, [...spent.map(payerOf), ...standIns.map((types) => ({ types }))]))
        .map((spent) => ({ total, symbolsByLife, spent, left: without(pool, spent) })),
    );
  });
  const leastLife = Math.min(...found.map(({ symbolsByLife }) => symbolsByLife));
  const ways = distinct(
    found.filter(({ symbolsByLife }) => symbolsByLife === leastLife),
    ({ spent, left }) => [keyOf(left), spent.length, areTypesTelling && keyOf(spent)].join(),
  );
  // Deciding mana that is not spent gains nothing.
  const sameSpent = groupBy(ways, ({ spent }) => keyOf(spent));
  const undecidedIn = ({ left }: Spending): number => left.filter(isUndecided).length;
  return [...sameSpent.values()].flatMap((group) =>
    group.filter((way) => undecidedIn(way) === Math.max(...group.map(undecidedIn))),
  );
}

function without(pool: readonly ManaInPool[], spent: readonly ManaInPool[]): ManaInPool[] {
  return spent.reduce((left, mana) => left.toSpliced(left.indexOf(mana), 1), [...pool]);
}
