import type { DerivationLine } from '../../engine/core/result';
import type { GameResult } from '../../engine/scenario/types';

export interface TraitValue {
  readonly trait: string;
  readonly printed: string | null;
  readonly now: string;
}

/** Each trait that an object's working mentions, as printed and as it ends up. */
export function traitValues(lines: readonly DerivationLine[] = []): TraitValue[] {
  const values = new Map<string, TraitValue>();
  for (const { layer, changes } of lines.filter(({ applied }) => applied)) {
    for (const { trait, before, after } of changes) {
      const printed = layer === 'printed' ? after : (values.get(trait)?.printed ?? before);
      values.set(trait, { trait, printed, now: after });
    }
  }
  return [...values.values()];
}

export function isChanged({ printed, now }: TraitValue): boolean {
  return printed !== now;
}

/** The object that the dispute is likeliest to be about: the one with the longest working. */
export function mostChanged({ derivations }: GameResult): string | undefined {
  return Object.entries(derivations).toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
