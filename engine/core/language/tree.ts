import type { Ability, Action, Duration, Revision, Rule } from './abilities';
import type { Dialect, Node } from './dialect';
import type { Amount, Condition, Filter, Ref } from './phrases';

/** The effect language is plain data, so these work on every construct of either game. */

export function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'kind' in value;
}

/** Visits every node, parents first and fields in order. Returning false skips a node's children. */
export function walk(tree: unknown, visit: (node: Node) => boolean | undefined): void {
  if (typeof tree !== 'object' || tree === null) return;
  if (Array.isArray(tree)) for (const child of tree) walk(child, visit);
  else if ((tree as Partial<Node>).kind === undefined || visit(tree as Node) !== false)
    for (const field in tree) {
      const child: unknown = tree[field as keyof typeof tree];
      if (typeof child === 'object') walk(child, visit);
    }
}

/** Every construct of a game's effect language. */
export type Construct<D extends Dialect> =
  | Ref<D>
  | Filter<D>
  | Exclude<Amount<D>, number>
  | Condition<D>
  | Action<D>
  | Duration<D>
  | Revision<D>
  | Rule<D>
  | Ability<D>
  | D['change' | 'occurrence' | 'keyword'];

export type OfKind<N extends Node, K> = N extends Node
  ? K extends N['kind']
    ? N & { readonly kind: K }
    : never
  : never;

/** Looks for constructs by kind. Each game has its own, so that a misspelt kind does not compile. */
export interface Searches<N extends Node> {
  nodesOf<K extends N['kind']>(tree: unknown, kind: K): OfKind<N, K>[];
  mentions(tree: unknown, ...kinds: readonly N['kind'][]): boolean;
}

export function searches<N extends Node>(): Searches<N> {
  return {
    nodesOf<K extends N['kind']>(tree: unknown, kind: K) {
      const found: OfKind<N, K>[] = [];
      walk(tree, (node) => void (node.kind === kind && found.push(node as OfKind<N, K>)));
      return found;
    },
    mentions(tree, ...kinds) {
      let isFound = false;
      walk(tree, ({ kind }) => {
        isFound ||= kinds.includes(kind);
        return !isFound;
      });
      return isFound;
    },
  };
}

type Extension =
  | 'ref'
  | 'filter'
  | 'amount'
  | 'condition'
  | 'action'
  | 'duration'
  | 'revision'
  | 'rule'
  | 'change'
  | 'occurrence'
  | 'keyword';
type CoreOnly = Omit<Dialect, Extension> & Record<Extension, never>;

export const { mentions, nodesOf }: Searches<Construct<CoreOnly>> = searches();

export function unreadIn(tree: unknown): string[] {
  return [...new Set(nodesOf(tree, 'unread').map((node) => node.text))];
}

/** Copies a tree, children first, passing each node through `change`. It must keep a node's part of speech. */
export function rewrite<T>(tree: T, change: (node: Node) => Node): T {
  if (typeof tree !== 'object' || tree === null) return tree;
  if (Array.isArray(tree)) return tree.map((child) => rewrite(child, change)) as T;
  const copy: Record<string, unknown> = {};
  for (const field in tree) copy[field] = rewrite(tree[field], change);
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
