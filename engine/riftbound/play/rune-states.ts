import { groupBy } from '../../core/groups';
import type { Spending } from '../language/actions';

/**
 * Which runes are ready, and what is in the Rune Pool (164-167). Nobody is asked which runes they use. Every way is
 * kept, so a cost is refused only where no earlier choices could have left it payable.
 */

export const DOMAINS = ['Fury', 'Calm', 'Mind', 'Body', 'Chaos', 'Order'] as const;
export type Domain = (typeof DOMAINS)[number];

/** A rune that was channeled in the steps, and so has a domain that nobody has said. */
export const UNSEEN = 'unseen';
type Rune = Domain | typeof UNSEEN;
/** Power of any domain is Universal (163.2.b). */
type Power = Rune | 'any';

/** One Energy or Power in the Rune Pool that can be spent only in some ways. */
export interface Restricted {
  readonly resource: Power | 'energy';
  readonly only: Spending;
}

export interface RuneState {
  readonly ready: readonly Rune[];
  readonly exhausted: readonly Rune[];
  readonly energy: number;
  readonly power: readonly Power[];
  readonly restricted?: readonly Restricted[];
  /** It holds only if an unseen rune had the domain that was needed. */
  readonly isSupposed?: boolean;
}

/** The domains that can pay one Power. With none listed, any can. */
export type PowerNeed = readonly string[];

const without = <T>(items: readonly T[], item: T): T[] => items.toSpliced(items.indexOf(item), 1);
const kinds = <T>(items: readonly T[]): T[] => [...new Set(items)];

function distinct(states: readonly RuneState[]): RuneState[] {
  const keyOf = (one: RuneState): string =>
    JSON.stringify([
      one.ready.toSorted(),
      one.exhausted.toSorted(),
      one.energy,
      one.power.toSorted(),
      one.restricted,
      one.isSupposed,
    ]);
  return [...groupBy(states, keyOf).values()].map(([first]) => first);
}

export function repeatedly(
  states: readonly RuneState[],
  times: number,
  step: (state: RuneState) => RuneState[],
): RuneState[] {
  return times <= 0 ? [...states] : repeatedly(distinct(states.flatMap(step)), times - 1, step);
}

type Allows = (only: Spending) => boolean;

/** Each way to spend one restricted resource that fits. */
function lessRestricted(state: RuneState, fits: (one: Restricted) => boolean): RuneState[] {
  const { restricted = [] } = state;
  return restricted.filter(fits).map((one) => ({ ...state, restricted: without(restricted, one) }));
}

function payEnergy(state: RuneState, allows: Allows): RuneState[] {
  const narrowest = lessRestricted(state, ({ resource, only }) => resource === 'energy' && allows(only));
  if (narrowest.length > 0) return narrowest;
  if (state.energy > 0) return [{ ...state, energy: state.energy - 1 }];
  return kinds(state.ready).map((rune) => ({
    ...state,
    ready: without(state.ready, rune),
    exhausted: [...state.exhausted, rune],
  }));
}

/** Each way to recycle one rune that fits. One that is ready can be exhausted first, for Energy that stays in the pool. */
export function recycled(
  state: RuneState,
  fits: (rune: Rune) => boolean = () => true,
): (RuneState & { readonly rune: Rune })[] {
  return [
    ...kinds(state.exhausted)
      .filter(fits)
      .map((rune) => ({ ...state, rune, exhausted: without(state.exhausted, rune) })),
    ...kinds(state.ready)
      .filter(fits)
      .map((rune) => ({ ...state, rune, ready: without(state.ready, rune), energy: state.energy + 1 })),
  ];
}

function payPower(need: PowerNeed, state: RuneState, allows: Allows): RuneState[] {
  const fits = (power: Power): boolean =>
    need.length === 0 || power === 'any' || power === UNSEEN || need.includes(power);
  const supposing = (power: Power): Pick<RuneState, 'isSupposed'> =>
    power === UNSEEN && need.length > 0 ? { isSupposed: true } : {};
  return [
    ...lessRestricted(state, ({ resource, only }) => resource !== 'energy' && fits(resource) && allows(only)),
    ...kinds(state.power)
      .filter(fits)
      .map((power) => ({ ...state, power: without(state.power, power), ...supposing(power) })),
    ...recycled(state, fits).map(({ rune, ...next }) => ({ ...next, ...supposing(rune) })),
  ];
}

export const runesIn = ({ ready, exhausted }: RuneState): number => ready.length + exhausted.length;

/** The ways left after paying `power` of these needs, the rest having been discounted. The pool is used before any rune. */
export function afterPaying(
  states: readonly RuneState[],
  energy: number,
  needs: readonly PowerNeed[],
  power: number,
  allows: Allows,
): RuneState[] {
  const paying = (now: RuneState[], [need, ...rest]: readonly PowerNeed[], left: number): RuneState[] => {
    if (left === 0 || !need || now.length === 0) return left === 0 ? now : [];
    const waived = rest.length >= left ? paying(now, rest, left) : [];
    return distinct([
      ...paying(distinct(now.flatMap((state) => payPower(need, state, allows))), rest, left - 1),
      ...waived,
    ]);
  };
  const paid = paying(
    repeatedly(states, energy, (state) => payEnergy(state, allows)),
    needs,
    power,
  );
  const most = Math.max(...paid.map(runesIn));
  return paid.filter((state) => runesIn(state) === most);
}

/** "Ready up to one": each way, or none where nothing is exhausted. */
export function readied(state: RuneState): RuneState[] {
  const ways = kinds(state.exhausted).map((rune) => ({
    ...state,
    exhausted: without(state.exhausted, rune),
    ready: [...state.ready, rune],
  }));
  return ways.length > 0 ? ways : [state];
}
