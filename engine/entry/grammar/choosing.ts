import type { Choose } from '../../core/scenario';
import { doing, type Proposal, type Scene } from './meaning';

/** Adds to the choices of the last step. */
export function choosing(more: Choose, { draft: { steps = [] } }: Scene): Proposal[] {
  const index = steps.length - 1;
  const step = steps[index];
  const lists = Object.entries(more).map(([key, words]) => [
    key,
    [...(Reflect.get(step?.choose ?? {}, key) ?? []), ...words],
  ]);
  return step
    ? doing({ kind: 'amend', index, step: { ...step, choose: { ...step.choose, ...Object.fromEntries(lists) } } })
    : [];
}
