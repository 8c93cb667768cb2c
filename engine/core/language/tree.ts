import type { Unread } from './abilities';
import type { Node } from './dialect';

/** The effect language is plain data, so these work on every construct of either game. */

export function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'kind' in value;
}

/** Visits every node, parents first and fields in order. Returning false skips a node's children. */
export function walk(tree: unknown, visit: (node: Node) => boolean | undefined): void {
  if (typeof tree !== 'object' || tree === null) return;
  if (isNode(tree) && visit(tree) === false) return;
  if (Array.isArray(tree)) for (const child of tree) walk(child, visit);
  else for (const field in tree) walk(tree[field as keyof typeof tree], visit);
}

export function nodesOf<N extends Node>(tree: unknown, kind: N['kind']): N[] {
  const found: N[] = [];
  walk(tree, (node) => void (node.kind === kind && found.push(node as N)));
  return found;
}

export function mentions(tree: unknown, ...kinds: readonly string[]): boolean {
  return kinds.some((kind) => nodesOf(tree, kind).length > 0);
}

export function unreadIn(tree: unknown): string[] {
  return [...new Set(nodesOf<Unread>(tree, 'unread').map((node) => node.text))];
}

/** Copies a tree, children first, passing each node through `change`. It must keep a node's part of speech. */
export function rewrite<T>(tree: T, change: (node: Node) => Node): T {
  if (typeof tree !== 'object' || tree === null) return tree;
  if (Array.isArray(tree)) return tree.map((child) => rewrite(child, change)) as T;
  const copy = Object.fromEntries(Object.entries(tree).map(([field, child]) => [field, rewrite(child, change)]));
  return (isNode(copy) ? change(copy) : copy) as T;
}

/** Equal for trees that differ only in the order of their fields. */
export function canonical(tree: unknown): string {
  return JSON.stringify(tree, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
