import type { Dialect, Handle } from '../language/dialect';
import type { Citation, Dependency, DerivationLine } from '../result';
import { type GameObject, handleKey, type State, type Subject } from './state';

/** A state seen through the layers. While the layers are being applied, it shows them part-way. */
export interface View<D extends Dialect> {
  readonly state: State<D>;
  traitsOf(object: GameObject<D>): D['traits'];
}

export interface WorkedLine extends Omit<DerivationLine, 'rules'> {
  readonly rules: readonly Citation[];
}

/** How the layers reached their values. It is worked out only for the state that is reported. */
export interface Working {
  readonly lines: ReadonlyMap<string, readonly WorkedLine[]>;
  readonly dependencies: readonly Dependency[];
  /** Rules that bear on the layers as a whole. Those of the lines are cited as well. */
  readonly rules: readonly Citation[];
}

export function subjectOf<D extends Dialect>(view: View<D>, object: GameObject<D>): Subject<D> {
  return { object, traits: view.traitsOf(object) };
}

/** The object, if it is still where the handle saw it. */
export function current<D extends Dialect>(view: View<D>, handle: Handle): Subject<D> | undefined {
  const object = view.state.objects.get(handle.id);
  return object?.incarnation === handle.incarnation ? subjectOf(view, object) : undefined;
}

/** The object as it is, or as it last was. Undefined for a player. */
export function lastKnown<D extends Dialect>(view: View<D>, handle: Handle): Subject<D> | undefined {
  return current(view, handle) ?? view.state.past.get(handleKey(handle));
}

export function subjectsIn<D extends Dialect>(view: View<D>, zone: string): Subject<D>[] {
  const found: Subject<D>[] = [];
  for (const object of view.state.objects.values()) if (object.zone === zone) found.push(subjectOf(view, object));
  return found;
}
