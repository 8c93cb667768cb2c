import type { Handle } from '../../core/language/dialect';
import { type Construct, rewrite, type Searches, searches } from '../../core/language/tree';
import type { Token } from './actions';
import type { CopyException } from './changes';
import type { Magic, Ref } from './dialect';

export const { mentions, nodesOf }: Searches<Construct<Magic> | Token | CopyException> = searches();

/** Numbers the targets of some text after those of `place` other texts in the same spell. */
export function withOwnTargets<T>(tree: T, place: number): T {
  const later = (name: string): string => name.replace(/^target (\d+)$/, (_, n) => `target ${Number(n) + 100 * place}`);
  return rewrite(tree, (node) => {
    const ref = node as Ref;
    return ref.kind === 'target'
      ? { ...ref, as: later(ref.as) }
      : ref.kind === 'bound'
        ? { ...ref, name: later(ref.name) }
        : node;
  });
}

/** An ability that an effect gives goes on speaking of the very object that gave it (201.5a). */
export function givenBy<T>(tree: T, { id, incarnation }: Handle): T {
  return mentions(tree, 'grantor')
    ? rewrite(tree, (node) => (node.kind === 'grantor' ? { kind: 'card', id, incarnation } : node))
    : tree;
}
