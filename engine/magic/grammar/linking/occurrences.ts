import { isNode } from '../../../core/language/tree';
import type { Action, Amount, Ref } from '../../language/dialect';
import { isPlaced, type Placed } from '../mentions';

/** One step down a tree: an object, and the field of it that was taken. */
interface Link {
  readonly outer: object;
  readonly kind: string | undefined;
  readonly field: string;
}

/** The way down to a phrase, outermost first. */
export type Path = readonly Link[];

/** A phrase that a pronoun could stand for, or a pronoun. An instruction is one for what it makes, casts, draws or mills. */
type Mention = (
  | Ref
  | Making
  | ({ readonly who: Ref; readonly amount: Amount } & ({ readonly kind: 'draw' } | { readonly kind: 'mill' }))
) &
  Placed;
type Making = Action & { readonly kind: 'create' | 'castNow' };

/** A subject with several verbs is one mention in several places. */
export interface Occurrence {
  readonly node: Mention;
  readonly path: Path;
  readonly paths: readonly Path[];
}

export const keyOf = ({ at, end, kind }: Placed & { readonly kind: string }): string => `${at} ${end} ${kind}`;

export const linkTo = (outer: object, field: string): Link => ({
  outer,
  kind: isNode(outer) ? outer.kind : undefined,
  field,
});

/** The mentions in the order in which they end, so that nothing can stand for a phrase that it is part of. */
export function occurrencesIn(tree: unknown): Occurrence[] {
  const found = new Map<string, Occurrence>();
  const visit = (value: unknown, path: Path): void => {
    if (typeof value !== 'object' || value === null) return;
    if (Array.isArray(value)) {
      for (const item of value) visit(item, path);
      return;
    }
    if (isNode(value) && isPlaced(value)) {
      const known = found.get(keyOf(value)) ?? { node: value as Mention, path, paths: [] };
      found.set(keyOf(value), { ...known, paths: [...known.paths, path] });
    }
    for (const [field, child] of Object.entries(value))
      if (typeof child === 'object') visit(child, [...path, linkTo(value, field)]);
  };
  visit(tree, []);
  return [...found.values()].sort(
    (a, b) => a.node.end - b.node.end || b.node.at - a.node.at || b.path.length - a.path.length,
  );
}

export const passes = (path: Path, kinds: readonly string[], fields?: readonly string[]): boolean =>
  path.some(({ kind = '', field }) => kinds.includes(kind) && (fields?.includes(field) ?? true));

export const isInside = (path: Path, whole: object): boolean => path.some(({ outer }) => outer === whole);

/** The instruction or event of which the phrase is a subject or an object, and the part that it plays there. */
export function clauseOf(path: Path): Link | undefined {
  return path.findLast(
    ({ kind, outer }) => kind !== 'both' && kind !== 'copy' && !(kind === undefined && 'amount' in outer),
  );
}
