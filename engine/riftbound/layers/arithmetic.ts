import { type Arrow, applyInOrder } from '../../core/play/ordering';

/** An increase or decrease, with its words worked out but its limit still live (479.4.b). */
export interface Adjustment {
  readonly by: number;
  readonly minimum?: number | undefined;
  readonly maximum?: number | undefined;
}

/** How much an adjustment changes this Might. A limit never turns a decrease into an increase, or the reverse. */
export function limited({ by, minimum, maximum }: Adjustment, might: number): number {
  if (by < 0 && minimum !== undefined) return Math.max(by, Math.min(0, minimum - might));
  if (by > 0 && maximum !== undefined) return Math.min(by, Math.max(0, maximum - might));
  return by;
}

export type Witness<A> = (adjustment: A, before: number, after: number, arrows: readonly Arrow<A>[]) => void;

/** Applies increases and then decreases (479.4.e), given oldest first; a limit waits for what would alter it (481). */
export function adjust<A extends Adjustment>(base: number, adjustments: readonly A[], witness?: Witness<A>): number {
  let might = base;
  const apply = (adjustment: A, arrows: readonly Arrow<A>[]): void => {
    const before = might;
    might += limited(adjustment, might);
    witness?.(adjustment, before, might, arrows);
  };
  const dependency = (one: A, other: A): string | undefined =>
    limited(one, might) === limited(one, might + limited(other, might)) ? undefined : 'it changes how much this gives';
  for (const sublayer of [adjustments.filter(({ by }) => by >= 0), adjustments.filter(({ by }) => by < 0)]) {
    const hasLimit = sublayer.some(({ minimum, maximum }) => minimum !== undefined || maximum !== undefined);
    if (hasLimit) applyInOrder(sublayer, { dependency, apply });
    else for (const adjustment of sublayer) apply(adjustment, []);
  }
  return might;
}
