import { listOf, pluralOf } from '../../core/describer/english';
import type { Spending } from '../language/actions';
import type { Amount } from '../language/dialect';
import type { Say } from './describer';

/** "2 Energy and 1 Power". */
export function priceWords({
  energy,
  power,
}: {
  readonly energy: number | string;
  readonly power: number | string;
}): string {
  const parts = [...(energy ? [`${energy} Energy`] : []), ...(power ? [`${power} Power`] : [])];
  return parts.join(' and ') || 'nothing';
}

export function resourceWords(
  { energy, power }: { readonly energy: Amount; readonly power: Amount },
  say: Say,
): string {
  const words = (amount: Amount): number | string => (typeof amount === 'number' ? amount : `(${say.amount(amount)})`);
  return priceWords({ energy: words(energy), power: words(power) });
}

export function spendingWords(only: Spending | undefined): string {
  if (!only) return '';
  if (only === 'showdowns') return ', to be spent only in showdowns';
  const kinds = only.types.map((type) => pluralOf(type.toLowerCase()));
  return `, to be spent only on ${listOf(kinds, 'or')}${only.abilities ? ' and their abilities' : ''}`;
}
