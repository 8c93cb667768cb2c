import { nodesOf } from '../../core/language/tree';
import type { Filter, Kind } from './dialect';

/** Questions about the words themselves, with no game at hand. */

export function partsOf(filter: Filter): readonly Filter[] {
  return filter.kind === 'all' ? filter.of : [filter];
}

export function typesIn(tree: unknown): string[] {
  return nodesOf<Kind<Filter, 'type'>>(tree, 'type').map(({ type }) => type);
}

export function zonesNamed(tree: unknown): string[] {
  return nodesOf<Kind<Filter, 'zone'>>(tree, 'zone').map(({ zone }) => zone);
}
