import type { ByLevel, Sanction } from '../../core/policy';

/** Casual is the low level of play; Competitive and Professional are the high ones (TR 205). */
export function lowAndHigh(low: Sanction, high: Sanction): ByLevel {
  return { casual: low, competitive: high, professional: high };
}

export function always(sanction: Sanction): ByLevel {
  return lowAndHigh(sanction, sanction);
}
