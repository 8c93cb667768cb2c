import type { Filter } from './dialect';
import { nodesOf } from './searches';

/** Questions about the words themselves, with no game at hand. */

export function partsOf(filter: Filter): readonly Filter[] {
  return filter.kind === 'all' ? filter.of : [filter];
}

export function typesIn(tree: unknown): string[] {
  return nodesOf(tree, 'type').map(({ type }) => type);
}

export function zonesNamed(tree: unknown): string[] {
  return nodesOf(tree, 'zone').map(({ zone }) => zone);
}
